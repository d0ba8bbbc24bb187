<script setup lang="ts">
import { Warehouse } from '@lucide/vue';
import { computed } from 'vue';
import { HUMAN } from '@shared/core/match/record';
import { stableAt } from '@shared/season/stable/condition';
import { stableRules } from '@shared/season/stable/rules';
import { storylineRules } from '@shared/season/storyline/rulebook';
import RuleParagraph from '../../table/rulebook/RuleParagraph.vue';
import EmptyState from '../../ui/EmptyState.vue';
import { useSeason } from './season-store';
import StableCard from './StableCard.vue';

const store = useSeason();
const rules = computed(() =>
  store.season.storyline
    ? [...stableRules, ...storylineRules.filter(({ id }) => id === 'years')]
    : stableRules,
);
const stable = computed(() => stableAt(store.season));
const teams = computed(() =>
  store.season.teams
    .filter(({ left }) => !left)
    .sort((a, b) => Number(b.player === HUMAN) - Number(a.player === HUMAN)),
);
</script>

<template>
  <EmptyState
    v-if="!store.season.stable"
    :icon="Warehouse"
    title="Every team is equal, for now"
    text="With the stable, each team keeps named drivers, horses and a car from season to season. Winnings buy better ones, wrecks cost injuries and repairs, and drivers learn."
  >
    <AppButton primary @click="store.change({ type: 'setStable', on: true })">Open the stables</AppButton>
  </EmptyState>
  <div v-else class="stack">
    <div class="stables">
      <StableCard v-for="team in teams" :key="team.id" :team :stable />
    </div>
    <section class="card rules gap-20 align-top">
      <RuleParagraph v-for="paragraph in rules" :key="paragraph.id" :paragraph compact unmarked />
    </section>
    <p class="soft small">
      Computer teams do their own shopping between races.
      <button type="button" class="link" @click="store.change({ type: 'setStable', on: false })">
        Race without stables
      </button>
    </p>
  </div>
</template>

<style scoped>
.stables {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(480px, 1fr));
  gap: 12px;
}
.rules {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
}
.rules > :nth-child(5) {
  grid-column: span 4;
}
</style>
