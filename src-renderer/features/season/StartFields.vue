<script setup lang="ts">
import { MOST_ENTRANTS } from '@shared/kit/racing';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { startsFromGrid } from '@shared/season/running/race-day';
import { SMALLEST_HEAT } from '@shared/season/season';
import { GRID_NAMES, type RegulationsDraft } from './regulations';

defineProps<{ game: RuleSet; teams: number }>();
const draft = defineModel<RegulationsDraft>({ required: true });
</script>

<template>
  <div class="halves gap-8">
    <label class="field">
      <span>Starting grid</span>
      <select v-model="draft.grid">
        <option value="">As the rules have it</option>
        <option v-for="(name, order) in GRID_NAMES" :key="order" :value="order">{{ name }}</option>
      </select>
    </label>
    <label class="field">
      <span>Most on the track at once</span>
      <input
        v-model.number="draft.heatSize"
        type="number"
        :min="SMALLEST_HEAT"
        :max="MOST_ENTRANTS"
        :placeholder="String(MOST_ENTRANTS)"
      />
    </label>
  </div>
  <p v-if="teams > (draft.heatSize || MOST_ENTRANTS)" class="soft small">
    With {{ teams }} teams, each race is run as heats and a final.
  </p>
  <p v-if="draft.grid && !startsFromGrid(game)" class="soft small">
    The grid is drawn for the races on your own table. On screen, {{ game.name }} rolls for its start.
  </p>
</template>

<style scoped>
.field input {
  width: 100%;
}
</style>
