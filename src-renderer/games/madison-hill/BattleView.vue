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
import type { Mark } from '../../stage/battlefield/types';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { answers, type PanelButton } from '../../table/battle/choices';
import { useCommand } from '../../table/battle/command';
import type { Forecast } from '../../table/battle/draft';
import { ring } from '../../table/battle/marks';
import { useMatch } from '../../table/match/match-store';
import { ORDERS } from './command';
import { forecastsFor } from './drafts';
import ForecastList from './ForecastList.vue';
import HeroList from './HeroList.vue';
import { useInvoking } from './invoking';
import { hillLessons } from './lessons';
import MagicPanel from './MagicPanel.vue';
import { foreseen, intentMarks } from './marks';
import { useOrdering } from './ordering';
import OrderPanel from './OrderPanel.vue';
import { ANIMATOR } from './staging';

const COUNTER_KEYS = ['C', 'V', 'B', 'F'];

const store = useMatch();
const command = useCommand(madisonHill, ORDERS);
const { state, side, houseRules, question } = command;
const [ordering, invoking] = [useOrdering(command), useInvoking(command)];

function countering(by: string): PanelButton[] {
  const { casting, waiting } = state.value;
  if (!casting) return [];
  const price = waiting.includes(by) ? ', in place of casting' : '';
  const wizards = counterersOf(state.value, casting).slice(0, COUNTER_KEYS.length);
  return answers(
    command,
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
  const { powers, ...rest } = invoking.choices.value;
  return question.value === 'magic' ? [...powers, ...Object.values(rest)] : [];
});

const intents = computed(() =>
  side.value !== null && (question.value === 'orders' || question.value === 'magic')
    ? intentMarks(state.value, side.value, houseRules.value)
    : [],
);
const marks = computed((): Mark[] => {
  const { casting } = state.value;
  if (question.value === 'counter' && casting)
    return [ring(casting.unit, 'chosen'), ring(casting.target, 'bad')];
  return [...intents.value, ...invoking.marks.value];
});

/** The fight or the volley that this turn holds for a unit, as things stand. */
function aheadOf(told: State, unit: string): Forecast[] {
  const planning = !store.running && (told.phase === 'orders' || told.phase === 'magic');
  return planning ? forecastsFor(foreseen(told), unit, houseRules.value) : [];
}

function claims(piece: string | null): boolean {
  return question.value === 'magic' ? invoking.claims(piece) : ordering.claims(piece);
}
</script>

<template>
  <BattleFrame
    :command
    :animator="ANIMATOR"
    :choices
    :marks
    :trial="ordering.trial.value"
    :teacher="hillLessons"
    :claims
  >
    <template v-if="question === 'orders' || question === 'magic'" #orders="{ attend }">
      <OrderPanel v-if="question === 'orders'" :command :ordering @attend="attend" />
      <MagicPanel v-else :command :invoking @attend="attend" />
    </template>
    <template #card="{ unit, state: told }"><ForecastList :forecasts="aheadOf(told, unit)" /></template>
    <template v-if="question === 'orders' || question === 'magic'" #idle>
      <HeroList v-if="question === 'orders'" :command />
    </template>
  </BattleFrame>
</template>
