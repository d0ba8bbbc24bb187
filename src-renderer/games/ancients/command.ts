import { computed, type ComputedRef } from 'vue';
import {
  ancients,
  fieldOfFire,
  movableUnits,
  moveLeft,
  questionOf,
  unitOf,
  unitsOf,
  type Ancients,
  type Question,
} from '@shared/rules/ancients';
import { useCommand, type Command as TableCommand, type Orders } from '../table/command';
import { draftOf } from './drafts';

export interface Command extends TableCommand<Ancients> {
  /** What he is being asked. */
  question: ComputedRef<Question | null>;
}

const ORDERS: Orders<Ancients> = {
  free(state, side) {
    if (questionOf(state)?.about !== 'targets') return movableUnits(state);
    return unitsOf(state, side).flatMap(({ id }) => (fieldOfFire(state, id)?.aim ? [id] : []));
  },
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(state, unitOf(state, unit)),
  draft: draftOf,
  isOrder: ({ type }) => type === 'unitMoved',
};

export function useAncientCommand(): Command {
  const command = useCommand(ancients, ORDERS);
  const { side, state } = command;
  return {
    ...command,
    question: computed(() => (side.value ? (questionOf(state.value)?.about ?? null) : null)),
  };
}
