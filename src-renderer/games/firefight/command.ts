import { ref, watch, type Ref } from 'vue';
import { firefight } from '@shared/games/firefight';
import { actingNow } from '@shared/games/firefight/activation';
import { paceOf, rushersWith } from '@shared/games/firefight/orders';
import type { Firefight, Pace } from '@shared/games/firefight/state';
import { questionOf, type Question } from '@shared/games/firefight/turn';
import { useCommand, type Command as TableCommand } from '../../table/battle/command';
import { moveDraft } from './drafts';

export interface Command extends TableCommand<Firefight, Question> {
  /** The pace that he has asked for. Without one, a move is at combat pace if that gets there. */
  pace: Ref<Pace | null>;
}

export function useFirefightCommand(): Command {
  const pace = ref<Pace | null>(null);
  const command = useCommand(firefight, {
    questionOf,
    free(state) {
      const acting = actingNow(state);
      return [...acting, ...rushersWith(state, acting)].map(({ id }) => id);
    },
    isMoving: (state) => questionOf(state)?.about === 'action',
    reach: (state) => paceOf(state, pace.value ?? 'sprint'),
    draft: (state, men, wish, houseRules) => moveDraft(state, men, wish, pace.value, houseRules),
    isOrder: ({ type }) => type === 'answersGiven',
  });
  const { state, question, selected, select } = command;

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
  return { ...command, pace };
}
