import { computed, type ComputedRef } from 'vue';
import {
  awaitsOrders,
  canInvoke,
  madisonHill,
  paceOf,
  questionOf,
  type Question,
} from '@shared/games/madison-hill';
import type { MadisonHill } from '@shared/games/madison-hill/game';
import { unitOf } from '@shared/kit/forces';
import { useCommand, type Command as TableCommand, type Orders } from '../../table/battle/command';
import { draftOf } from './drafts';

export interface Command extends TableCommand<MadisonHill> {
  /** What he is being asked. */
  question: ComputedRef<Question | null>;
}

const ORDERS: Orders<MadisonHill> = {
  free(state, side) {
    const about = questionOf(state)?.about;
    const able = about === 'orders' ? awaitsOrders : about === 'magic' ? canInvoke : () => false;
    return state.units.flatMap((unit) => (unit.side === side && able(state, unit) ? [unit.id] : []));
  },
  isMoving: (state) => questionOf(state)?.about === 'orders',
  reach: (state, unit) => 3 * paceOf(state, unitOf(state, unit)),
  draft: draftOf,
  isOrder: ({ type }) => type === 'ordersPlotted',
};

export function useHillCommand(): Command {
  const command = useCommand(madisonHill, ORDERS);
  const { side, state } = command;
  return {
    ...command,
    question: computed(() => (side.value ? (questionOf(state.value)?.about ?? null) : null)),
  };
}
