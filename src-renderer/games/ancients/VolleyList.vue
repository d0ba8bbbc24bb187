<script setup lang="ts">
import { computed } from 'vue';
import type { HouseRule } from '@shared/core/dice/roll';
import { percent } from '@shared/core/words';
import { ancients, shootingForecast, unitOf, type State } from '@shared/games/ancients';
import { namingRules } from '@shared/workshop/odds/named-rules';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';

const props = defineProps<{ state: State; shooters: readonly string[]; houseRules: readonly HouseRule[] }>();

const volleys = computed(() => {
  const { state, shooters, houseRules } = props;
  const aims = state.aims.filter(({ unit }) => shooters.includes(unit));
  return [...new Map(aims.map(({ unit, target }) => [target, unit]))].flatMap(([target, unit]) => {
    const odds = namingRules(houseRules, (rules) => shootingForecast(state, unit, target, rules));
    return odds ? [{ target, name: unitOf(state, target).name, ...odds }] : [];
  });
});
</script>

<template>
  <table class="table small" aria-label="Volleys">
    <thead>
      <tr>
        <th>Target</th>
        <th class="number"><RuleTerm :rules="ancients" rule="shooting">Suppress</RuleTerm></th>
        <th class="number"><RuleTerm :rules="ancients" rule="shooting">Kill</RuleTerm></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ target, name, suppressed, removed, withRules } in volleys" :key="target">
        <td>
          {{ name }} <small class="soft">{{ withRules }}</small>
        </td>
        <td class="number">{{ percent(suppressed) }}</td>
        <td class="number">{{ percent(removed) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table :is(th, td) {
  padding: 4px 2px;
}
</style>
