<script setup lang="ts">
import { refAutoReset } from '@vueuse/core';
import { computed } from 'vue';
import type { WrittenRules } from '@shared/engine/compile';
import type { State } from '@shared/engine/rules/state';
import { meleeForecast } from '@shared/engine/shown/fights';
import type { Point } from '@shared/space/pose';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { fightOdds } from '../../table/battle/fight-odds';
import { reachMarks } from '../../table/battle/marching';
import type { OddsSummary } from '../../table/battle/order-preview';
import { useMatch } from '../../table/match/match-store';
import { aimAt, aimingMarks } from './aiming';
import { answerButtons, questionMarks } from './answers';
import { choicesOf } from './choices';
import { useHand } from './hand';
import { teacherOf } from './lessons';
import { offerMarks, previewAt, reachOf, trialOf, wingMarks } from './pointing';
import { animatorOf } from './staging';
import TurnTrack from './TurnTrack.vue';
import VolleyList from './VolleyList.vue';

const store = useMatch();
const rules = store.rules as unknown as WrittenRules;
const hand = useHand(rules);
const animator = animatorOf(rules);
const teacher = teacherOf(rules);
const isAiming = computed(() => hand.question.value === 'targets');

const reach = computed(() => reachOf(hand));
const trial = computed(() => (store.running ? null : trialOf(hand, reach.value)));
const choices = computed(() => [
  ...answerButtons(hand),
  ...choicesOf(hand, hand.aim.value ? trial.value : null),
]);
const ofMarch = computed(() => (hand.way && !store.running ? reachMarks(hand.way, hand) : []));
const marks = computed(() => [
  ...wingMarks(hand),
  ...ofMarch.value,
  ...(isAiming.value ? aimingMarks(hand) : []),
  ...(store.running || hand.ordered.value.length > 1
    ? []
    : [...questionMarks(hand), ...offerMarks(hand, reach.value)]),
]);

/** The odds of the melee that a unit is in, while there is still time to do something about it. */
function meleeOdds(told: State, unit: string): OddsSummary | null {
  return hand.way?.moverIn(told)
    ? fightOdds(meleeForecast.bind(null, hand.referee), told, unit, hand.houseRules.value)
    : null;
}

/** The second half of a double click would otherwise attack the enemy that the first has just moved up to. */
const justOrdered = refAutoReset(false, 450);

/** A click does what pointing there has shown. One on an enemy that it can do nothing about leaves the unit in hand. */
function claims(piece: string | null, at: Point): boolean {
  if (isAiming.value) return aimAt(hand, piece);
  if (justOrdered.value) return true;
  const preview = previewAt(hand, piece, at, reach.value);
  if (preview?.action) {
    justOrdered.value = true;
    void hand.give(preview.action);
  }
  return preview !== null;
}
</script>

<template>
  <BattleFrame
    :controls="hand"
    :animator
    :choices
    :marks
    :trial
    :teacher
    :melee-odds
    :claims
    :hint="isAiming ? 'Click a shooter, then a ringed enemy.' : ''"
  >
    <template #status="{ state }"><TurnTrack :game="rules.game" :state /></template>
    <template v-if="isAiming" #idle><VolleyList :hand /></template>
  </BattleFrame>
</template>
