<script setup lang="ts">
import { computed } from 'vue';
import { loansOpen } from '@shared/games/firefight/rules/activation';
import type { Man } from '@shared/games/firefight/rules/state';
import { questionOf } from '@shared/games/firefight/rules/turn';
import { campOf, unitsOf } from '@shared/kit/forces';
import type { TableMark } from '../../stage/battlefield';
import BattleFrame from '../../table/battle/BattleFrame.vue';
import { lessonsByQuestion } from '../../table/battle/lessons';
import { ring } from '../../table/battle/marks';
import { useMatch } from '../../table/match/match-store';
import { choicesOf } from './choices';
import { useFirefightControls } from './controls';
import { useGunnery } from './gunnery';
import { ANIMATOR } from './staging';
import StandingAnswers from './StandingAnswers.vue';
const TEACHER = lessonsByQuestion('firefight', questionOf, {
  action: [
    'Fire and movement',
    'You see only the enemies whom your men have spotted. Drag a man to move: red lines show who would see him go. The open is deadly and walls are safe, so suppress first, and then go round the flank.',
  ],
  lending: [
    'Spare dice',
    'A leader’s die gives a second roll to a man who failed, and to everyone near him unless one of them is suppressed.',
  ],
});

const store = useMatch();
const controls = useFirefightControls();
const { state, side, question } = controls;
const gunnery = useGunnery(controls);
const choices = computed(() => choicesOf(controls, gunnery));

const marks = computed((): TableMark[] => {
  const lost = state.value.units.flatMap(({ name, status, lastKnown, side: whose }): TableMark[] =>
    status === 'hidden' && lastKnown
      ? [
          {
            kind: 'objective',
            at: lastKnown,
            radius: 0.55,
            label: `${name}?`,
            colour: campOf(state.value, whose).side.colour,
          },
        ]
      : [],
  );
  if (store.running || !side.value) return lost;
  const wanting =
    question.value === 'lending' ? loansOpen(state.value, side.value).flatMap(({ men }) => men) : [];
  return [...lost, ...wanting.map(({ id }) => ring(id, 'good')), ...gunnery.marks.value];
});

function ownMan(id: string): Man | undefined {
  return side.value ? unitsOf(state.value, side.value).find((man) => man.id === id) : undefined;
}
</script>

<template>
  <BattleFrame
    :controls
    :animator="ANIMATOR"
    :choices
    :marks
    :trial="gunnery.trial.value"
    :teacher="TEACHER"
    :claims="gunnery.claims"
  >
    <template #card="{ unit }">
      <StandingAnswers v-for="man in [ownMan(unit) ?? []].flat()" :key="man.id" :controls :man />
    </template>
  </BattleFrame>
</template>
