<script setup lang="ts">
import { computed } from 'vue';
import type { HouseRule } from '@shared/core/dice/roll';
import { counted, inches } from '@shared/core/words';
import { ancients, campOf, describeUnit, meleeForecast, type State } from '@shared/rules/ancients';
import RuleTerm from '../../features/rulebook/RuleTerm.vue';
import SideBadge from '../../ui/SideBadge.vue';
import MeleeOdds from './MeleeOdds.vue';

const props = defineProps<{ state: State; unit: string; houseRules: readonly HouseRule[] }>();

/** By the rule behind a condition. The rest are troubles. */
const CONDITION_TONES: Record<string, string> = { cover: 'good', charges: 'gold', melee: 'gold' };

const card = computed(() => describeUnit(props.state, props.unit));
const melee = computed(() =>
  props.state.phase === 'movement' ? meleeForecast(props.state, props.unit, null, props.houseRules) : null,
);
const figures = computed(() => {
  const { stands, fielded, fightValue, move, moveLeft } = card.value;
  return [
    { label: 'Stands', rule: 'troops', value: `${stands} of ${fielded}` },
    { label: 'Fight value', rule: 'melee', value: `${fightValue}` },
    {
      label: 'Move',
      rule: 'movement',
      value: moveLeft < move ? `${inches(moveLeft)} of ${inches(move)}` : inches(move),
    },
  ];
});
const notes = computed(() => {
  const { hero, missile, specials, conditions } = card.value;
  return [
    ...conditions.map((note) => ({ ...note, tone: CONDITION_TONES[note.rule] ?? 'bad' })),
    ...(hero
      ? [{ text: `${hero.name}: ${counted(hero.rerolls, 'reroll')}`, rule: 'heroes', tone: 'gold' }]
      : []),
    ...(missile ? [{ text: missile, rule: 'shooting', tone: '' }] : []),
    ...specials.map((note) => ({ ...note, tone: '' })),
  ];
});
</script>

<template>
  <div class="unit">
    <div class="row">
      <SideBadge :side="campOf(state, card.side).side" :size="28" />
      <div class="grow">
        <h3 class="clip">{{ card.name }}</h3>
        <RuleTerm class="soft small" :rules="ancients" rule="morale">{{ card.kind }}</RuleTerm>
      </div>
    </div>
    <dl>
      <div v-for="{ label, rule, value } in figures" :key="label">
        <dt class="soft">
          <RuleTerm :rules="ancients" :rule="rule">{{ label }}</RuleTerm>
        </dt>
        <dd class="figure">{{ value }}</dd>
      </div>
    </dl>
    <MeleeOdds v-if="melee" :forecast="melee" />
    <p v-else class="soft small">{{ card.pivot }}.</p>
    <div class="row wrap notes">
      <RuleTerm
        v-for="{ text, rule, tone } in notes"
        :key="text"
        class="chip"
        :class="tone"
        :rules="ancients"
        :rule="rule"
      >
        {{ text }}
      </RuleTerm>
    </div>
  </div>
</template>

<style scoped>
.unit {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
dl {
  display: flex;
  justify-content: space-between;
  padding: 3px 10px;
  border-radius: var(--radius);
  background: var(--sunken);
  line-height: 1.25;
  text-align: center;
}
dt {
  font-size: 11.5px;
}
dd {
  font-weight: 650;
}
.notes {
  gap: 3px;
}
.chip {
  white-space: normal;
}
.chip :deep(.term) {
  text-decoration: none;
}
</style>
