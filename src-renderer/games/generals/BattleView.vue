<script setup lang="ts">
import { computed } from 'vue';
import { generals } from '@shared/games/generals';
import { ambushesIn } from '@shared/games/generals/deployment';
import { meleeForecast } from '@shared/games/generals/forecasts';
import { MOVEMENT_RULES } from '@shared/games/generals/movement';
import type { State } from '@shared/games/generals/state';
import { questionOf } from '@shared/games/generals/turn';
import { campOf, unitOf } from '@shared/kit/forces';
import type { Point } from '@shared/space/pose';
import type { Mark } from '../../stage/battlefield/types';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { fightOdds } from '../../table/battle/bodies';
import { useCommand } from '../../table/battle/command';
import type { Forecast } from '../../table/battle/draft';
import { teacherOf } from '../../table/battle/lessons';
import { reachMarks } from '../../table/battle/marching';
import { ring } from '../../table/battle/marks';
import { useMatch } from '../../table/match/match-store';
import { ORDERS } from './command';
import { useCommanding } from './commanding';
import CommandPanel from './CommandPanel.vue';
import { usePreparing } from './preparing';
import { ANIMATOR } from './staging';

const TEACHER = teacherOf('generals', questionOf, {
  bid: [
    'The bid',
    'Whoever bids more deploys second, and picks who moves first. Both bids are paid, and what you keep buys swaps and an ambush.',
  ],
  movement: [
    'Command',
    'Drag a unit to move it, or onto an enemy to charge. Division picks all of one general’s line. Point at a power to see whom it can help, and click it to choose.',
  ],
  inspire: [
    'Inspiring',
    'A point buys a second roll on the chart, and that one stands. So it pays to keep a point back from your movement.',
  ],
});

const store = useMatch();
const command = useCommand(generals, ORDERS);
const { state, side, question } = command;
const [preparing, commanding] = [usePreparing(command), useCommanding(command)];

function markersOf(points: readonly Point[], whose: string): Mark[] {
  const { colour } = campOf(state.value, whose).side;
  return points.map((at, index) => ({
    kind: 'objective',
    at,
    radius: 1.2,
    label: `Ambush ${'ABC'.charAt(index)}`,
    colour,
  }));
}

const marks = computed((): Mark[] => {
  const laid = ambushesIn(state.value).flatMap(({ unit, markers }) =>
    markersOf(markers, unitOf(state.value, unit).side),
  );
  if (store.running || !side.value) return laid;
  const waverer = question.value === 'inspire' && state.value.wavering?.unit;
  return [
    ...laid,
    ...markersOf(preparing.markers.value, side.value),
    ...(commanding.menu.value ? [] : reachMarks(MOVEMENT_RULES, command)),
    ...commanding.marks.value,
    ...(waverer ? [ring(waverer, 'chosen')] : []),
  ];
});

function meleeOf(told: State, unit: string): Forecast | null {
  return told.phase === 'movement' ? fightOdds(meleeForecast, told, unit, command.houseRules.value) : null;
}
</script>

<template>
  <BattleFrame
    :command
    :animator="ANIMATOR"
    :choices="question === 'movement' ? commanding.choices.value : preparing.choices.value"
    :hint="preparing.hint.value"
    :marks
    :teacher="TEACHER"
    :melee-odds="meleeOf"
    :claims="(_, at) => preparing.claims(at)"
  >
    <template v-if="question === 'movement'" #orders="{ attend }">
      <CommandPanel :command :commanding @attend="attend" />
    </template>
  </BattleFrame>
</template>
