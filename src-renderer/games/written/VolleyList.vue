<script setup lang="ts">
import { computed } from 'vue';
import { percent, sentenceCase } from '@shared/core/words';
import { paragraphOn } from '@shared/engine/rules/offers';
import { cited } from '@shared/engine/shown/own-rulebook';
import { unitOf } from '@shared/kit/forces';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';
import { ownAims, volleyOdds } from './aiming';
import type { Hand } from './hand';

/** Each unit that his side is aiming at, with the chances of all the shots at it together. */
const { hand } = defineProps<{ hand: Hand }>();

const volleys = computed(() => {
  const { referee, state } = hand;
  return [...new Map(ownAims(hand).map((aim) => [aim.target, aim])).values()].map((aim) => ({
    odds: volleyOdds(hand, aim),
    target: unitOf(state.value, aim.target),
    rule: paragraphOn(referee.actionNamed(aim.action)),
  }));
});
const marks = computed(() => [...new Set(volleys.value.flatMap(({ odds }) => odds?.mark?.name ?? []))]);
const rule = computed(() => volleys.value[0]?.rule ?? 'turn');
</script>

<template>
  <table class="table small" aria-label="Volleys">
    <thead>
      <tr>
        <th>Target</th>
        <th v-for="name in marks" :key="name" class="number">
          <RuleTerm :rules="hand.rules" :rule="cited(hand.referee.game, name, rule)">{{
            sentenceCase(name)
          }}</RuleTerm>
        </th>
        <th class="number"><RuleTerm :rules="hand.rules" :rule>Kill</RuleTerm></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ target, odds } in volleys" :key="target.id">
        <td>
          {{ target.name }} <small class="soft">{{ odds?.withRules }}</small>
        </td>
        <td v-for="name in marks" :key="name" class="number">
          {{ !odds ? '…' : odds.mark?.name === name ? percent(odds.mark.chance) : '–' }}
        </td>
        <td class="number">{{ odds ? percent(odds.hurt) : '…' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table :is(th, td) {
  padding: 4px 2px;
}
</style>
