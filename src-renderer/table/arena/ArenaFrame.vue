<script setup lang="ts" generic="G extends Game">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { Game } from '@shared/core/rules/rules';
import type { Tableau } from '@shared/scene/arena/tableau';
import type { Shape } from '@shared/scene/shapes';
import type { Point } from '@shared/space/pose';
import { ArenaStage, type Fit, type Staging } from '../../stage/arena/arena-stage';
import { useStage } from '../../stage/use-stage';
import DiceRow from '../../ui/DiceRow.vue';
import CommentaryLine from '../match/CommentaryLine.vue';
import type { LessonPicker } from '../match/lessons';
import { useMatch } from '../match/match-store';
import MatchFrame from '../match/MatchFrame.vue';
import PassCurtain from '../match/PassCurtain.vue';
import { usePlay } from '../match/play';
import type { Frame } from '../match/play-surface';
import { useSounds } from '../match/sounds';
import UmpireButton from '../match/UmpireButton.vue';
import type { FighterChoice } from './choice';
import ChoiceList from './ChoiceList.vue';

/** The match screen of both arena games. */
const props = defineProps<{
  label: string;
  tableau: (state: G['state']) => Tableau;
  staging: (frame: Frame<G>) => Staging;
  teacher: LessonPicker<G['state']>;
  choices: readonly FighterChoice<G['action']>[];
  marks: readonly Shape[];
  secrets?: boolean;
}>();
defineSlots<{
  /** What lies over the sand. `fit` takes the tableau's units to its pixels. */
  surface(slot: { fit: Fit }): unknown;
  /** Above the choices. */
  choosing?(): unknown;
  panel?(): unknown;
  result(): unknown;
}>();
/** Points are in the tableau's units. */
const emit = defineEmits<{ umpire: []; point: [at: Point | null]; press: [at: Point] }>();
const lit = defineModel<string | null>('lit', { required: true });

const store = useMatch();
const sound = useSounds();
const { act, attach } = usePlay<G>();

const fit = shallowRef<Fit | null>(null);

const told = computed(
  () =>
    store.frames
      .findLast(({ lines }, index) => index < store.at && lines.length > 0)
      ?.lines.filter(({ aside }) => !aside) ?? [],
);
const commentary = computed(() =>
  told.value.map(({ text, heading }) => (heading ? `${text}.` : text)).join(' '),
);
const rolls = computed(() => told.value.flatMap((line) => line.rolls ?? []));

function pointOf({ offsetX, offsetY }: MouseEvent): Point {
  const { x, y, scale } = fit.value ?? { x: 0, y: 0, scale: 1 };
  return { x: (offsetX - x) / scale, y: (offsetY - y) / scale };
}

const arena = useStage(useTemplateRef('host'), ArenaStage.create, (board) => {
  board.onFit = (now) => (fit.value = now);
  attach(
    {
      show: (state) => board.show(props.tableau(state)),
      play(frame, tempo) {
        const staging = props.staging(frame);
        sound([
          frame.lines.some((line) => line.rolls?.length) ? 'dice' : undefined,
          ...staging.cues.map(({ burst }) => burst && (burst === 'sparks' ? 'clash' : 'gasp')),
          store.rules?.pending(frame.after).kind === 'over' ? 'cheer' : undefined,
        ]);
        return board.play(props.tableau(frame.after), staging, tempo);
      },
    },
    props.teacher,
  );
});

watch(
  () => props.choices,
  () => (lit.value = null),
);
watch([arena, () => props.marks], ([board, marks]) => board?.mark(marks));
</script>

<template>
  <MatchFrame lessons-aside>
    <template #tools><UmpireButton @click="emit('umpire')" /></template>
    <template #surface>
      <div
        ref="host"
        class="fills-parent"
        role="img"
        :aria-label="label"
        @pointermove="emit('point', pointOf($event))"
        @pointerleave="emit('point', null)"
        @click="emit('press', pointOf($event))"
      />
      <slot v-if="fit" name="surface" :fit />
      <CommentaryLine :text="commentary">
        <span v-for="(roll, index) in rolls" :key="index" class="dice">
          <DiceRow :faces="roll.faces" :sides="roll.sides" :size="roll.sides > 6 ? 18 : 24" />
          <DiceRow :faces="roll.dropped" :sides="roll.sides" :size="16" faint />
        </span>
      </CommentaryLine>
    </template>
    <template #panel>
      <ChoiceList
        v-if="store.hasHuman && !store.replaying && !(store.live && store.match?.outcome)"
        v-model:lit="lit"
        :choices
        @choose="act($event.action as G['action'])"
      >
        <slot name="choosing" />
      </ChoiceList>
      <slot name="panel" />
    </template>
    <template #result><slot name="result" /></template>
    <template #cover><PassCurtain :secrets="secrets ?? false" /></template>
  </MatchFrame>
</template>

<style scoped>
.dice {
  display: flex;
  align-items: center;
}
</style>
