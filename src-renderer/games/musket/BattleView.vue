<script setup lang="ts">
import { computed } from 'vue';
import { musket } from '@shared/games/musket';
import { meleeForecast } from '@shared/games/musket/forecasts';
import { MOVEMENT_RULES } from '@shared/games/musket/movement';
import type { State } from '@shared/games/musket/state';
import { questionOf } from '@shared/games/musket/turn';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { useBattleControls } from '../../table/battle/controls';
import { fightOdds } from '../../table/battle/fight-odds';
import { lessonsByQuestion } from '../../table/battle/lessons';
import { reachMarks } from '../../table/battle/marching';
import type { OddsSummary } from '../../table/battle/order-preview';
import { useMatch } from '../../table/match/match-store';
import { aimAt, choicesOf } from './choices';
import { ORDERS } from './controls';
import { questionMarks } from './marks';
import { ANIMATOR } from './staging';

const TEACHER = lessonsByQuestion('musket', questionOf, {
  movement: [
    'Line, column and square',
    'A line fires every musket, a column marches fastest, and a square is all but proof against cavalry. Pick a unit to change its formation, and then drag it to move. Drag it onto an enemy to charge.',
  ],
  targets: [
    'Fire',
    'Three hits in one phase disrupt a unit, so it pays to fire together. Click a firer and then an enemy to change its target. Guns can use a template instead, which punishes a square.',
  ],
  square: [
    'Cavalry!',
    'A Skill roll puts your men in square, which cavalry seldom break. In line they would have a full volley, and little hope if it failed.',
  ],
});

const store = useMatch();
const controls = useBattleControls(musket, ORDERS);
const choices = computed(() => choicesOf(controls));
const marks = computed(() =>
  store.running ? [] : [...reachMarks(MOVEMENT_RULES, controls), ...questionMarks(controls)],
);

function meleeOf(told: State, unit: string): OddsSummary | null {
  return told.phase === 'movement' ? fightOdds(meleeForecast, told, unit, controls.houseRules.value) : null;
}
</script>

<template>
  <BattleFrame
    :controls
    :animator="ANIMATOR"
    :choices
    :marks
    :teacher="TEACHER"
    :melee-odds="meleeOf"
    :claims="(piece) => aimAt(controls, piece)"
  />
</template>
