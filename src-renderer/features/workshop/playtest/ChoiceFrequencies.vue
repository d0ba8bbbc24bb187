<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '@shared/core/words';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { usageIn } from '@shared/workshop/playtest/measures';
import type { PlayedRun } from '@shared/workshop/playtest/reading';

const { rules, sitting } = defineProps<{ rules: RuleSet; sitting: PlayedRun }>();
const groups = computed(() =>
  Map.groupBy(usageIn(rules, sitting.start, sitting.findings), ({ group }) => group),
);
</script>

<template>
  <section class="card stack" aria-label="What gets chosen">
    <h3>What gets chosen</h3>
    <table class="table">
      <template v-for="[group, ploys] in groups" :key="group">
        <thead>
          <tr>
            <th>{{ group }}</th>
            <th class="number">A game</th>
            <th class="number">{{ ploys[0]?.ofOffers ? 'When it can be' : 'Of games' }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, perGame, share, flag, ofOffers } in ploys" :key="id">
            <th scope="row">
              {{ name }}
              <span v-if="flag" class="chip" :class="flag === 'never' ? 'bad' : 'gold'">{{
                flag === 'always' && !ofOffers ? 'in every game' : flag
              }}</span>
            </th>
            <td class="number">{{ perGame.toFixed(2) }}</td>
            <td class="number">{{ percent(share) }}</td>
          </tr>
        </tbody>
      </template>
    </table>
    <small class="soft"
      >These are the computer’s choices. Another level of player may choose otherwise.</small
    >
  </section>
</template>

<style scoped>
tbody + thead th {
  padding-top: 12px !important;
}
</style>
