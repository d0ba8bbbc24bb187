<script setup lang="ts">
import { computed } from 'vue';
import { ancients, MOVEMENT_RULES, type State } from '@shared/games/ancients';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { useBattleControls } from '../../table/battle/controls';
import { reachMarks } from '../../table/battle/marching';
import type { OddsSummary } from '../../table/battle/order-preview';
import { useMatch } from '../../table/match/match-store';
import { choicesOf } from './choices';
import { ORDERS } from './controls';
import { battleLesson } from './lessons';
import { questionMarks } from './marks';
import { meleeOdds } from './previews';
import { ANIMATOR } from './staging';
import { aimAt } from './targets';
import VolleyList from './VolleyList.vue';

const store = useMatch();
const controls = useBattleControls(ancients, ORDERS);
const { state, houseRules, question, free } = controls;

const choices = computed(() => choicesOf(controls));
const ofReach = computed(() => (store.running ? [] : reachMarks(MOVEMENT_RULES, controls)));
const marks = computed(() => [...ofReach.value, ...questionMarks(controls)]);

/** The odds of the melee that a unit is in, if it is about to be fought. */
function meleeOf(told: State, unit: string): OddsSummary | null {
  return told.phase === 'movement' ? meleeOdds(told, unit, null, houseRules.value) : null;
}
</script>

<template>
  <BattleFrame
    :controls
    :animator="ANIMATOR"
    :choices
    :hint="question === 'targets' ? 'Click a shooter, then a ringed enemy.' : ''"
    :marks
    :teacher="battleLesson"
    :melee-odds="meleeOf"
    :claims="(piece) => aimAt(controls, piece)"
  >
    <template v-if="question === 'targets'" #idle>
      <VolleyList :state :shooters="free" :house-rules />
    </template>
  </BattleFrame>
</template>
