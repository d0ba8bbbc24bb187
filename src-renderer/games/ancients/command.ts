import { computed, type ComputedRef } from 'vue';
import {
  ancients,
  fieldOfFire,
  questionOf,
  unitOf,
  unitsOf,
  MOVEMENT_RULES,
  type Question,
} from '@shared/games/ancients';
import type { Ancients } from '@shared/games/ancients/game';
import { movableUnits } from '@shared/kit/march/reach';
import { moveLeft } from '@shared/kit/march/steps';
import { useCommand, type Command as TableCommand, type Orders } from '../../table/battle/command';
import { marchDraft } from '../../table/battle/march-drafts';
import { senseUnder } from './drafts';

export interface Command extends TableCommand<Ancients> {
  /** What he is being asked. */
  question: ComputedRef<Question | null>;
}

const ORDERS: Orders<Ancients> = {
  free(state, side) {
    if (questionOf(state)?.about !== 'targets') return movableUnits(MOVEMENT_RULES, state);
    return unitsOf(state, side).flatMap(({ id }) => (fieldOfFire(state, id)?.aim ? [id] : []));
  },
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(MOVEMENT_RULES, state, unitOf(state, unit)),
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
