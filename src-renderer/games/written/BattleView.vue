<script setup lang="ts">
import { refAutoReset } from '@vueuse/core';
import { computed } from 'vue';
import type { WrittenRules } from '@shared/engine/compile';
import type { Point } from '@shared/space/pose';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { lessonsByQuestion } from '../../table/battle/lessons';
import { questionOf } from '@shared/engine/rules/turn';
import { useMatch } from '../../table/match/match-store';
import { answerButtons, questionMarks } from './answers';
import { choicesOf } from './choices';
import { useHand } from './hand';
import { offerMarks, previewAt, reachOf, trialOf, wingMarks } from './pointing';
import { animatorOf } from './staging';
import TurnTrack from './TurnTrack.vue';

const store = useMatch();
const rules = store.rules as unknown as WrittenRules;
const hand = useHand(rules);
const animator = animatorOf(rules);
const teacher = lessonsByQuestion('written', questionOf.bind(null, hand.referee), {
  orders: [
    'Giving orders',
    'Pick a unit. The ground that it can reach lights up, and so do the enemies that it can attack. Point at either to see what would come of it, and click to do it. Open any line of the log for its dice and its rule.',
  ],
  reactions: [
    'Reacting',
    'The enemy has given some of your units the chance to react. Each button says what would come of it. You may also let the chance go.',
  ],
  choice: ['Choosing a result', 'The rules leave it to you what this unit suffers.'],
  card: ['Playing a card', 'The card that you play holds until your next. The others stay in your hand.'],
});

const reach = computed(() => reachOf(hand));
const trial = computed(() => (store.running ? null : trialOf(hand, reach.value)));
const choices = computed(() => [
  ...answerButtons(hand),
  ...choicesOf(hand, hand.aim.value ? trial.value : null),
]);
const marks = computed(() => [
  ...wingMarks(hand),
  ...(store.running || hand.ordered.value.length > 1
    ? []
    : [...questionMarks(hand), ...offerMarks(hand, reach.value)]),
]);

/** The second half of a double click would otherwise attack the enemy that the first has just moved up to. */
const justOrdered = refAutoReset(false, 450);

/** A click does what pointing there has shown. One on an enemy that it can do nothing about leaves the unit in hand. */
function claims(piece: string | null, at: Point): boolean {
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
  <BattleFrame :controls="hand" :animator :choices :marks :trial :teacher :claims>
    <template #status="{ state }"><TurnTrack :game="rules.game" :state /></template>
  </BattleFrame>
</template>
