<script setup lang="ts">
import { computed } from 'vue';
import { generals } from '@shared/games/generals';
import { meleeForecast } from '@shared/games/generals/forecasts';
import { ambushesIn } from '@shared/games/generals/rules/deployment';
import { MOVEMENT_RULES } from '@shared/games/generals/rules/movement';
import type { State } from '@shared/games/generals/rules/state';
import { questionOf } from '@shared/games/generals/rules/turn';
import { campOf, unitOf } from '@shared/kit/forces';
import type { Point } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { useBattleControls } from '../../table/battle/controls';
import { fightOdds } from '../../table/battle/fight-odds';
import { lessonsByQuestion } from '../../table/battle/lessons';
import { reachMarks } from '../../table/battle/marching';
import { ring } from '../../table/battle/marks';
import type { OddsSummary } from '../../table/battle/order-preview';
import { useMatch } from '../../table/match/match-store';
import { useCommanding } from './commanding';
import CommandPanel from './CommandPanel.vue';
import { ORDERS } from './controls';
import { ANIMATOR } from './staging';
import { useStratagems } from './stratagems';

const TEACHER = lessonsByQuestion('generals', questionOf, {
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
const controls = useBattleControls(generals, ORDERS);
const { state, side, question } = controls;
const [stratagems, commanding] = [useStratagems(controls), useCommanding(controls)];

function markersOf(points: readonly Point[], whose: string): TableMark[] {
  const { colour } = campOf(state.value, whose).side;
  return points.map((at, index) => ({
    kind: 'objective',
    at,
    radius: 1.2,
    label: `Ambush ${'ABC'.charAt(index)}`,
    colour,
  }));
}

const marks = computed((): TableMark[] => {
  const laid = ambushesIn(state.value).flatMap(({ unit, markers }) =>
    markersOf(markers, unitOf(state.value, unit).side),
  );
  if (store.running || !side.value) return laid;
  const waverer = question.value === 'inspire' && state.value.wavering?.unit;
  return [
    ...laid,
    ...markersOf(stratagems.markers.value, side.value),
    ...(commanding.menu.value ? [] : reachMarks(MOVEMENT_RULES, controls)),
    ...commanding.marks.value,
    ...(waverer ? [ring(waverer, 'chosen')] : []),
  ];
});

function meleeOf(told: State, unit: string): OddsSummary | null {
  return told.phase === 'movement' ? fightOdds(meleeForecast, told, unit, controls.houseRules.value) : null;
}
</script>

<template>
  <BattleFrame
    :controls
    :animator="ANIMATOR"
    :choices="question === 'movement' ? commanding.choices.value : stratagems.choices.value"
    :hint="stratagems.hint.value"
    :marks
    :teacher="TEACHER"
    :melee-odds="meleeOf"
    :claims="(_, at) => stratagems.claims(at)"
  >
    <template v-if="question === 'movement'" #orders="{ focusTable }">
      <CommandPanel :controls :commanding @focus-table="focusTable" />
    </template>
  </BattleFrame>
</template>
