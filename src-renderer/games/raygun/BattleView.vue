<script setup lang="ts">
import { computed } from 'vue';
import { raygun } from '@shared/games/raygun';
import { questionOf } from '@shared/games/raygun/choices';
import { meleeForecast } from '@shared/games/raygun/forecasts';
import type { State } from '@shared/games/raygun/state';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { fightOdds } from '../../table/battle/bodies';
import { useCommand } from '../../table/battle/command';
import type { Forecast } from '../../table/battle/draft';
import { teacherOf } from '../../table/battle/lessons';
import { useMatch } from '../../table/match/match-store';
import { afterFrame, useLatest } from '../../ui/latest';
import { aimAt, choicesOf, doctrinesOnOffer } from './choices';
import { ORDERS } from './command';
import DoctrineList from './DoctrineList.vue';
import FireOdds from './FireOdds.vue';
import { fireOdds, oddsMarks, questionMarks } from './marks';
import { ANIMATOR } from './staging';

const TEACHER = teacherOf('raygun', questionOf, {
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
const command = useCommand(raygun, ORDERS);
const choices = computed(() => choicesOf(command));
// The odds take many dice, so the table is drawn first, and picking a unit does not work them out again.
const fire = useLatest(
  () => (command.question.value === 'shooting' ? command.state.value : null),
  (shooting) => shooting && afterFrame().then(() => fireOdds(command)),
);
const odds = computed(() => (fire.stale.value ? [] : (fire.answer.value ?? [])));
const marks = computed(() =>
  store.running ? [] : [...questionMarks(command), ...oddsMarks(command, odds.value)],
);

function meleeOf(told: State, unit: string): Forecast | null {
  return command.handling.value === 'moving'
    ? fightOdds(meleeForecast, told, unit, command.houseRules.value)
    : null;
}
</script>

<template>
  <BattleFrame
    :command
    :animator="ANIMATOR"
    :choices
    :marks
    :teacher="TEACHER"
    :melee-odds="meleeOf"
    :claims="(piece) => aimAt(command, piece)"
  >
    <template v-if="command.question.value === 'doctrines'" #idle>
      <DoctrineList :state="command.state.value" :doctrines="doctrinesOnOffer(command)" />
    </template>
    <template v-else-if="odds.length > 0" #idle><FireOdds :odds /></template>
  </BattleFrame>
</template>
