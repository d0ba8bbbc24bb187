import {
  fieldOfFire,
  MOVEMENT_RULES,
  questionOf,
  unitOf,
  unitsOf,
  type Question,
} from '@shared/games/ancients';
import type { Ancients } from '@shared/games/ancients/game';
import { movableUnits } from '@shared/kit/march/reach';
import { moveLeft } from '@shared/kit/march/steps';
import type { Command as TableCommand, Orders } from '../../table/battle/command';
import { marchDraft } from '../../table/battle/march-drafts';
import { senseUnder } from './drafts';

export type Command = TableCommand<Ancients, Question>;

export const ORDERS: Orders<Ancients, Question> = {
  questionOf,
  free(state, side) {
    if (questionOf(state)?.about !== 'targets') return movableUnits(MOVEMENT_RULES, state);
    return unitsOf(state, side).flatMap(({ id }) => (fieldOfFire(state, id)?.aim ? [id] : []));
  },
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(MOVEMENT_RULES, state, unitOf(state, unit)),
  draft: (state, units, wish, houseRules) => marchDraft(senseUnder(houseRules), state, units, wish),
  isOrder: ({ type }) => type === 'unitMoved',
};
