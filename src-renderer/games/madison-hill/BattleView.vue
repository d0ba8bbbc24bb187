<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '@shared/core/words';
import {
  chanceOfCounter,
  counterersOf,
  madisonHill,
  type Action,
  type State,
} from '@shared/games/madison-hill';
import type { TableMark } from '../../stage/battlefield';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { answers, type PanelButton } from '../../table/battle/choices';
import { useBattleControls } from '../../table/battle/controls';
import { ring } from '../../table/battle/marks';
import type { OddsSummary } from '../../table/battle/order-preview';
import { useMatch } from '../../table/match/match-store';
import { ORDERS } from './controls';
import ForecastList from './ForecastList.vue';
import HeroList from './HeroList.vue';
import { hillLessons } from './lessons';
import { useMagic } from './magic';
import MagicPanel from './MagicPanel.vue';
import { foreseen, intentMarks } from './marks';
import { useOrdering } from './ordering';
import OrderPanel from './OrderPanel.vue';
import { forecastsFor } from './previews';
import { ANIMATOR } from './staging';

const COUNTER_KEYS = ['C', 'V', 'B', 'F'];

const store = useMatch();
const controls = useBattleControls(madisonHill, ORDERS);
const { state, side, houseRules, question } = controls;
const [ordering, magic] = [useOrdering(controls), useMagic(controls)];

function countering(by: string): PanelButton[] {
  const { casting, waiting } = state.value;
  if (!casting) return [];
  const price = waiting.includes(by) ? ', in place of casting' : '';
  const wizards = counterersOf(state.value, casting).slice(0, COUNTER_KEYS.length);
  return answers(
    controls,
    ...wizards.map((wizard, index): [string, string, string, Action] => [
      `Counter: ${wizard.name}`,
      COUNTER_KEYS[index] ?? '',
      `Stops it ${percent(chanceOfCounter(wizard, casting.total, houseRules.value))}${price}`,
      { type: 'counter', side: by, unit: wizard.id },
    ]),
    ['Let it through', 'H', 'The spell takes effect', { type: 'counter', side: by, unit: null }],
  );
}

const choices = computed((): PanelButton[] => {
  if (question.value === 'orders') return ordering.choices.value;
  if (question.value === 'counter' && side.value !== null) return countering(side.value);
  const { powers, ...rest } = magic.choices.value;
  return question.value === 'magic' ? [...powers, ...Object.values(rest)] : [];
});

const intents = computed(() =>
  side.value !== null && (question.value === 'orders' || question.value === 'magic')
    ? intentMarks(state.value, side.value, houseRules.value)
    : [],
);
const marks = computed((): TableMark[] => {
  const { casting } = state.value;
  if (question.value === 'counter' && casting)
    return [ring(casting.unit, 'chosen'), ring(casting.target, 'bad')];
  return [...intents.value, ...magic.marks.value];
});

/** The fight or the volley that this turn holds for a unit, as things stand. */
function aheadOf(told: State, unit: string): OddsSummary[] {
  const planning = !store.running && (told.phase === 'orders' || told.phase === 'magic');
  return planning ? forecastsFor(foreseen(told), unit, houseRules.value) : [];
}

function claims(piece: string | null): boolean {
  return question.value === 'magic' ? magic.claims(piece) : ordering.claims(piece);
}
</script>

<template>
  <BattleFrame
    :controls
    :animator="ANIMATOR"
    :choices
    :marks
    :trial="ordering.trial.value"
    :teacher="hillLessons"
    :claims
  >
    <template v-if="question === 'orders' || question === 'magic'" #orders="{ focusTable }">
      <OrderPanel v-if="question === 'orders'" :controls :ordering @focus-table="focusTable" />
      <MagicPanel v-else :controls :magic @focus-table="focusTable" />
    </template>
    <template #card="{ unit, state: told }"><ForecastList :forecasts="aheadOf(told, unit)" /></template>
    <template v-if="question === 'orders' || question === 'magic'" #idle>
      <HeroList v-if="question === 'orders'" :controls />
    </template>
  </BattleFrame>
</template>
