<script setup lang="ts">
import { computed } from 'vue';
import { raygun } from '@shared/games/raygun';
import { meleeForecast } from '@shared/games/raygun/forecasts';
import { questionOf } from '@shared/games/raygun/rules/choices';
import type { State } from '@shared/games/raygun/rules/state';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { useBattleControls } from '../../table/battle/controls';
import { fightOdds } from '../../table/battle/fight-odds';
import { lessonsByQuestion } from '../../table/battle/lessons';
import type { OddsSummary } from '../../table/battle/order-preview';
import { useMatch } from '../../table/match/match-store';
import { aimAt, choicesOf, doctrinesOnOffer } from './choices';
import { ORDERS } from './controls';
import DoctrineList from './DoctrineList.vue';
import FireOdds from './FireOdds.vue';
import { fireOdds, oddsMarks, questionMarks } from './marks';
import { ANIMATOR } from './staging';

const TEACHER = lessonsByQuestion('raygun', questionOf, {
  doctrines: [
    'Doctrines',
    'You have a few points to spend in each turn, and cannot save them. Click one of your units, and then a doctrine. It lasts until your next turn.',
  ],
  movement: [
    'Movement',
    'Drag a squad, and all of it goes. Rayguns fire twice as fast when halted, but a Brute loses nothing by moving. A tank may unbutton to shoot better, though then any rifle can Stun it.',
  ],
  shooting: [
    'Shooting',
    'Most wounds are saved at this distance, but enough hits on one unit may suppress it, so it pays to fire together. Click a firer and then an enemy to change its target.',
  ],
  charges: [
    'Charges',
    'Drag a unit onto an enemy to see its odds, and let go to charge. There is no cover save in melee, and any weapon can hurt a tank.',
  ],
});

const store = useMatch();
const controls = useBattleControls(raygun, ORDERS);
const choices = computed(() => choicesOf(controls));
const odds = computed(() => fireOdds(controls));
const marks = computed(() =>
  store.running ? [] : [...questionMarks(controls), ...oddsMarks(controls, odds.value)],
);

function meleeOf(told: State, unit: string): OddsSummary | null {
  return controls.handling.value === 'moving'
    ? fightOdds(meleeForecast, told, unit, controls.houseRules.value)
    : null;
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
  >
    <template v-if="controls.question.value === 'doctrines'" #idle>
      <DoctrineList :state="controls.state.value" :doctrines="doctrinesOnOffer(controls)" />
    </template>
    <template v-else-if="odds.length > 0" #idle><FireOdds :odds /></template>
  </BattleFrame>
</template>
