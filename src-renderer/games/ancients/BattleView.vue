<script setup lang="ts">
import { computed } from 'vue';
import { ancients, MOVEMENT_RULES, type State } from '@shared/games/ancients';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { useCommand } from '../../table/battle/command';
import type { Forecast } from '../../table/battle/draft';
import { reachMarks } from '../../table/battle/marching';
import { useMatch } from '../../table/match/match-store';
import { choicesOf } from './choices';
import { ORDERS } from './command';
import { meleeOdds } from './drafts';
import { battleLesson } from './lessons';
import { questionMarks } from './marks';
import { ANIMATOR } from './staging';
import { aimAt } from './targets';
import VolleyList from './VolleyList.vue';

const store = useMatch();
const command = useCommand(ancients, ORDERS);
const { state, houseRules, question, free } = command;

const choices = computed(() => choicesOf(command));
const ofReach = computed(() => (store.running ? [] : reachMarks(MOVEMENT_RULES, command)));
const marks = computed(() => [...ofReach.value, ...questionMarks(command)]);

/** The odds of the melee that a unit is in, if it is about to be fought. */
function meleeOf(told: State, unit: string): Forecast | null {
  return told.phase === 'movement' ? meleeOdds(told, unit, null, houseRules.value) : null;
}
</script>

<template>
  <BattleFrame
    :command
    :animator="ANIMATOR"
    :choices
    :hint="question === 'targets' ? 'Click a shooter, then a ringed enemy.' : ''"
    :marks
    :teacher="battleLesson"
    :melee-odds="meleeOf"
    :claims="(piece) => aimAt(command, piece)"
  >
    <template v-if="question === 'targets'" #idle>
      <VolleyList :state :shooters="free" :house-rules />
    </template>
  </BattleFrame>
</template>
