import { ref, watch, type Ref } from 'vue';
import { firefight } from '@shared/games/firefight';
import { actingNow } from '@shared/games/firefight/rules/activation';
import { paceOf, rushersWith } from '@shared/games/firefight/rules/orders';
import type { Firefight, Pace } from '@shared/games/firefight/rules/state';
import { questionOf, type Question } from '@shared/games/firefight/rules/turn';
import { useBattleControls, type BattleControls } from '../../table/battle/controls';
import { movePreview } from './previews';

export interface FirefightControls extends BattleControls<Firefight, Question> {
  /** The pace that he has asked for. Without one, a move is at combat pace if that gets there. */
  pace: Ref<Pace | null>;
}

export function useFirefightControls(): FirefightControls {
  const pace = ref<Pace | null>(null);
  const controls = useBattleControls(firefight, {
    questionOf,
    free(state) {
      const acting = actingNow(state);
      return [...acting, ...rushersWith(state, acting)].map(({ id }) => id);
    },
    isMoving: (state) => questionOf(state)?.about === 'action',
    reach: (state) => paceOf(state, pace.value ?? 'sprint'),
    draft: (state, men, moveRequest, houseRules) =>
      movePreview(state, men, moveRequest, pace.value, houseRules),
    isOrder: ({ type }) => type === 'answersGiven',
  });
  const { state, question, selected, select } = controls;

  // The man whose go it is comes to hand by himself.
  watch(
    [state, question],
    () => {
      const acting = question.value === 'action' ? actingNow(state.value) : [];
      const [first] = acting;
      pace.value = null;
      if (first && !acting.some(({ id }) => id === selected.value[0]?.id)) select([first.id]);
    },
    { flush: 'post', immediate: true },
  );
  return { ...controls, pace };
}
