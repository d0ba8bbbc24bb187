<script setup lang="ts" generic="Race extends Pack & { phase: string }, Event extends { type: string }">
import { computed, provide, ref, useTemplateRef, watch } from 'vue';
import type { Game } from '@shared/core/rules/rules';
import type { Pack } from '@shared/racing/pack';
import type { Going, Theme } from '@shared/scene/circus';
import type { Picture } from '@shared/scene/shapes';
import { Hippodrome, type SquareMark } from '../../stage/hippodrome';
import { useStage } from '../../stage/use-stage';
import ScenePicture from '../../ui/ScenePicture.vue';
import CommentaryLine from '../match/CommentaryLine.vue';
import type { LessonPicker } from '../match/lessons';
import { useMatch } from '../match/match-store';
import MatchFrame from '../match/MatchFrame.vue';
import { usePlay } from '../match/play';
import type { Frame } from '../match/play-surface';
import { SLIM_TRAY } from '../match/slim-tray';
import { useSounds } from '../match/sounds';
import UmpireButton from '../match/UmpireButton.vue';
import { abridge, shortNamer } from './names';
import RaceResult from './RaceResult.vue';
import { RACE_SOUNDS, together, type RaceStaging } from './staging';

/** The screen of any race: the track, the plan, the commentary and the result. The default slot goes in the panel. */
const props = defineProps<{
  race: Race;
  theme: Theme;
  going?: Going;
  staging: RaceStaging<Race, Event>;
  teacher: LessonPicker<Race>;
  plan: Picture;
  lap: string;
  /** Those that have a square on the track, and the one to light. */
  choices: readonly { label: string; mark: SquareMark }[];
  lit: string | null;
}>();
const emit = defineEmits<{ mark: [id: string]; hover: [id: string | null] }>();
defineSlots<{
  default(): unknown;
  /** Shown while a person may yet have a choice. */
  choices(): unknown;
  /** What lies over the track. */
  overlay?(): unknown;
  umpire(props: { close: () => void }): unknown;
}>();

type Racing = Game & { state: Race; event: Event };

const store = useMatch();
const sound = useSounds();
const { chooser, attach } = usePlay<Racing>();

const pointedAt = ref<string | null>(null);
const arranging = ref(false);

const commentary = computed(() => {
  const lines =
    store.frames.findLast((frame, index) => index < store.at && frame.lines.length > 0)?.lines ?? [];
  return abridge(props.race, lines.map(({ text, heading }) => (heading ? `${text}.` : text)).join(' '));
});

const nameOf = computed(() => shortNamer(props.race));
provide(SLIM_TRAY, (side) => nameOf.value(side));
/** The tray then takes the strip above the track, where a lesson would lie. */
const realDice = computed(() => Object.values(store.match?.seats ?? {}).some((seat) => seat.realDice));

/** Where each offered square is, for assistive tools and tests, which cannot see into a canvas. */
const squares = ref('');

const hippodrome = useStage(
  useTemplateRef<HTMLElement>('track'),
  (host) =>
    Hippodrome.create(host, {
      theme: props.theme,
      going: props.going,
      onMark: (id) => emit('mark', id),
      onHoverMark: (id) => emit('hover', id),
    }),
  (board) => {
    const { packOf, actingOf } = props.staging;
    const play = async ({ events, before, after }: Frame<Racing>, tempo: number): Promise<void> => {
      const { ms, raceEffects } = together(
        events.map((event) => actingOf(event, before)),
        after.chariots.length,
      );
      sound(raceEffects.map(({ kind }) => RACE_SOUNDS[kind]));
      if (ms > 0) await board.play(packOf(after), raceEffects, ms * tempo);
    };
    attach({ show: (state) => board.show(packOf(state)), play }, props.teacher);
  },
);

watch([hippodrome, () => props.choices, () => props.lit, pointedAt], ([board, choices, lit]) => {
  board?.offer(
    choices.map(({ mark }) => mark),
    pointedAt.value ?? chooser.value,
    lit,
  );
  squares.value = JSON.stringify(
    choices.map(({ label, mark }) => ({ label, ...board?.squareAt(mark.row, mark.lane) })),
  );
});
</script>

<template>
  <MatchFrame :lessons-aside="realDice" @point="pointedAt = $event[0] ?? null">
    <template #tools><UmpireButton @click="arranging = true" /></template>
    <template #surface>
      <div ref="track" class="fills-parent" role="img" aria-label="The track" :data-squares="squares" />
      <slot name="overlay" />
      <div class="plan">
        <ScenePicture :picture="plan" label="Plan of the circus" />
        <span class="lap figure">{{ lap }}</span>
      </div>
      <CommentaryLine :text="commentary" />
      <slot v-if="arranging" name="umpire" :close="() => (arranging = false)" />
    </template>
    <template #panel>
      <slot v-if="store.hasHuman && !store.replaying && race.phase !== 'over'" name="choices" />
      <slot />
    </template>
    <template #result><RaceResult :race :theme /></template>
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
