import { computed, type ComputedRef } from 'vue';
import { movableUnits } from '@shared/field/march/reach';
import { moveLeft } from '@shared/field/march/steps';
import {
  ancients,
  fieldOfFire,
  questionOf,
  unitOf,
  unitsOf,
  WAY,
  type Ancients,
  type Question,
} from '@shared/rules/ancients';
import { useCommand, type Command as TableCommand, type Orders } from '../table/command';
import { marchDraft } from '../table/march-drafts';
import { senseUnder } from './drafts';

export interface Command extends TableCommand<Ancients> {
  /** What he is being asked. */
  question: ComputedRef<Question | null>;
}

const ORDERS: Orders<Ancients> = {
  free(state, side) {
    if (questionOf(state)?.about !== 'targets') return movableUnits(WAY, state);
    return unitsOf(state, side).flatMap(({ id }) => (fieldOfFire(state, id)?.aim ? [id] : []));
  },
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(WAY, state, unitOf(state, unit)),
  draft: (state, units, wish, houseRules) => marchDraft(senseUnder(houseRules), state, units, wish),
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
