<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { sentenceCase } from '@shared/core/words';
import { distanceName, type Distance } from '@shared/games/open-hand/distance';
import type { Fencer, OpenHand } from '@shared/games/open-hand/duel';
import { isDown, lookOf, worstWound } from '@shared/games/open-hand/fencers';
import { WOUND_NAMES } from '@shared/games/open-hand/narration';
import { withCards } from '@shared/games/open-hand/rolls';
import { distanceAt, duelTableau, ringWash } from '@shared/games/open-hand/tableau';
import type { Point } from '@shared/space/pose';
import ArenaFrame from '../../table/arena/ArenaFrame.vue';
import ArenaResult from '../../table/arena/ArenaResult.vue';
import { usePlay } from '../../table/match/play';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import { choicesFor, distancesFor } from './choices';
import DuelUmpire from './DuelUmpire.vue';
import FencerBoard from './FencerBoard.vue';
import { duelLesson } from './lessons';
import { stagingOf } from './staging';

const { state: duel, chooser, houseRules, act } = usePlay<OpenHand>();
const lit = ref<string | null>(null);
const wanted = ref<Distance | null>(null);
const pointed = ref<Distance | null>(null);
const umpiring = ref(false);

const declarable = computed(() =>
  chooser.value && duel.value.phase === 'declare' ? distancesFor(duel.value, chooser.value) : [],
);
const placing = computed(() => chooser.value !== null && duel.value.phase === 'placing');
const choices = computed(() =>
  chooser.value ? choicesFor(duel.value, chooser.value, wanted.value, houseRules.value) : [],
);
const marks = computed(() => {
  const colour = duel.value.fencers.find(({ id }) => id === chooser.value)?.colour ?? '';
  const action = choices.value.find(({ id }) => id === lit.value)?.action;
  const chosen = action?.type === 'setDistance' ? action.distance : wanted.value;
  const hover = pointed.value && declarable.value.includes(pointed.value) ? pointed.value : null;
  return [
    ...(chosen ? [ringWash(duel.value, chosen, colour, 0.3)] : []),
    ...(hover ? [ringWash(duel.value, hover, '#ffffff', 0.3)] : []),
  ];
});

// The first is open, where there is nothing to do but wait.
watch(declarable, (rings) => (wanted.value = rings[1] ?? null), { immediate: true });

function stateOf(fencer: Fencer): string {
  const fled = duel.value.ending === 'fled' && duel.value.winner !== fencer.id;
  const state = fencer.unconscious ? 'unconscious' : WOUND_NAMES[worstWound(fencer)];
  return sentenceCase([state, fled && 'fled', fencer.cursed && 'cursed'].filter(Boolean).join(', '));
}

const ending = computed(() =>
  duel.value.fencers.map((one) => ({
    name: one.name,
    look: lookOf(one),
    colour: one.colour,
    fallen: isDown(one),
    state: stateOf(one),
  })),
);

function point(at: Point | null): void {
  pointed.value = at && distanceAt(duel.value, at);
  if (placing.value) lit.value = pointed.value;
}

function press(at: Point): void {
  const distance = distanceAt(duel.value, at);
  if (!distance || !chooser.value) return;
  if (placing.value) void act({ type: 'setDistance', side: chooser.value, distance });
  else if (declarable.value.includes(distance)) wanted.value = distance;
}

useHotkeys((event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || !isPlain(event) || !wanted.value) return false;
  wanted.value = declarable.value[declarable.value.indexOf(wanted.value) + by] ?? wanted.value;
  return true;
});
</script>

<template>
  <ArenaFrame
    v-model:lit="lit"
    label="The five rings"
    :tableau="duelTableau"
    :staging="stagingOf"
    :teacher="duelLesson"
    :choices
    :marks
    :secrets="withCards(duel) || duel.phase === 'declare'"
    @umpire="umpiring = true"
    @point="point"
    @press="press"
  >
    <template #surface>
      <FencerBoard
        v-for="(fencer, end) in duel.fencers"
        :key="fencer.id"
        :style="end === 0 ? { left: '10px' } : { right: '10px' }"
        :duel
        :fencer
        :cheating="chooser === fencer.id && duel.contest !== null"
        @cheat="act({ type: 'cheat', side: fencer.id, card: $event })"
        @point="lit = $event === null ? null : `cheat ${$event}`"
      />
      <DuelUmpire v-if="umpiring" :duel @close="umpiring = false" />
    </template>
    <template #choosing>
      <SegmentedChoice
        v-if="declarable.length > 0"
        v-model="wanted"
        class="rings"
        label="Distance"
        :choices="declarable.map((value) => ({ value, label: sentenceCase(distanceName(value)) }))"
      />
    </template>
    <template #result><ArenaResult :fighters="ending" /></template>
  </ArenaFrame>
</template>

<style scoped>
.rings :deep(label) {
  flex: auto;
  padding-inline: 4px;
  font-size: 13px;
  text-align: center;
  white-space: nowrap;
}
</style>
