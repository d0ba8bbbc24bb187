<script setup lang="ts">
import { computed, provide, ref, useTemplateRef, watch } from 'vue';
import { lapOf, lapProgress } from '@shared/games/chariots/course';
import type { Chariots } from '@shared/games/chariots/race';
import { circusPlan } from '@shared/scene/circus';
import { Hippodrome } from '../../stage/hippodrome';
import { useStage } from '../../stage/use-stage';
import CommentaryLine from '../../table/match/CommentaryLine.vue';
import { useMatch } from '../../table/match/match-store';
import MatchFrame from '../../table/match/MatchFrame.vue';
import { usePlay } from '../../table/match/play';
import { useSounds } from '../../table/match/sounds';
import type { Frame } from '../../table/match/play-surface';
import { SLIM_TRAY } from '../../table/match/slim-tray';
import UmpireButton from '../../table/match/UmpireButton.vue';
import ScenePicture from '../../ui/ScenePicture.vue';
import ArrangeDialog from './ArrangeDialog.vue';
import { choicesFor } from './choices';
import DriverChoices from './DriverChoices.vue';
import { raceLesson } from './lessons';
import { abridge, shortNamer } from './names';
import RaceResult from './RaceResult.vue';
import RunningOrder from './RunningOrder.vue';
import { packOf, RACE_SOUNDS, stagingOf } from './staging';

const store = useMatch();
const sound = useSounds();
const { state: race, chooser, houseRules, act, attach } = usePlay<Chariots>();

const lit = ref<string | null>(null);
const pointedAt = ref<string | null>(null);
const arranging = ref(false);

const choices = computed(() =>
  chooser.value ? choicesFor(race.value, chooser.value, houseRules.value) : [],
);
const commentary = computed(() => {
  const lines =
    store.frames.findLast((frame, index) => index < store.at && frame.lines.length > 0)?.lines ?? [];
  return abridge(race.value, lines.map(({ text, heading }) => (heading ? `${text}.` : text)).join(' '));
});
const plan = computed(() => {
  const { phase, leg, options } = race.value;
  return circusPlan({
    theme: options.theme,
    progress: phase === 'start' ? 0 : phase === 'over' ? 0.25 : lapProgress(leg),
  });
});

const nameOf = computed(() => shortNamer(race.value));
provide(SLIM_TRAY, (side) => nameOf.value(side));
/** The tray then takes the strip above the track, where a lesson would lie. */
const realDice = computed(() => Object.values(store.match?.seats ?? {}).some((seat) => seat.realDice));

/** Where each offered square is, for assistive tools and tests, which cannot see into a canvas. */
const squares = ref('');

function choose(id: string): void {
  const choice = choices.value.find((offered) => offered.id === id);
  if (choice) void act(choice.action);
}

const hippodrome = useStage(
  useTemplateRef('track'),
  (host) =>
    Hippodrome.create(host, {
      theme: race.value.options.theme,
      onMark: choose,
      onHoverMark: (id) => (lit.value = id),
    }),
  (board) => {
    const play = async (frame: Frame<Chariots>, tempo: number): Promise<void> => {
      const { ms, raceEffects } = stagingOf(frame);
      sound(raceEffects.map(({ kind }) => RACE_SOUNDS[kind]));
      if (ms > 0) await board.play(packOf(frame.after), raceEffects, ms * tempo);
    };
    attach({ show: (state) => board.show(packOf(state)), play }, raceLesson);
  },
);

watch(choices, () => (lit.value = null));
watch([hippodrome, choices, lit, pointedAt], ([board]) => {
  board?.offer(
    choices.value.map(({ mark }) => mark),
    pointedAt.value ?? chooser.value,
    lit.value,
  );
  squares.value = JSON.stringify(
    choices.value.map(({ label, mark }) => ({ label, ...board?.squareAt(mark.row, mark.lane) })),
  );
});
</script>

<template>
  <MatchFrame :lessons-aside="realDice" @point="pointedAt = $event[0] ?? null">
    <template #tools><UmpireButton @click="arranging = true" /></template>
    <template #surface>
      <div ref="track" class="fills-parent" role="img" aria-label="The track" :data-squares="squares" />
      <div class="plan">
        <ScenePicture :picture="plan" label="Plan of the circus" />
        <span class="lap figure">Lap {{ lapOf(race.leg, race.options) }} of {{ race.options.laps }}</span>
      </div>
      <CommentaryLine :text="commentary" />
      <ArrangeDialog v-if="arranging" :race @close="arranging = false" />
    </template>
    <template #panel>
      <DriverChoices
        v-if="store.hasHuman && !store.replaying && race.phase !== 'over'"
        v-model:lit="lit"
        :race
        :choices
        @choose="choose"
      />
      <RunningOrder :race />
    </template>
    <template #result><RaceResult :race /></template>
  </MatchFrame>
</template>

<style scoped>
.plan {
  position: absolute;
  top: 6px;
  right: 8px;
  width: 210px;
  pointer-events: none;
}
.lap {
  position: absolute;
  top: 50%;
  left: 50%;
  padding: 0 8px;
  border-radius: 9px;
  translate: -50% -50%;
  background: var(--wood);
  color: var(--on-wood);
  font-size: 11.5px;
  font-weight: 650;
  white-space: nowrap;
}
</style>
