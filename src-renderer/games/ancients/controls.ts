import {
  fieldOfFire,
  MOVEMENT_RULES,
  questionOf,
  unitOf,
  unitsOf,
  type Question,
} from '@shared/games/ancients';
import type { Ancients } from '@shared/games/ancients/rules/game';
import { movableUnits } from '@shared/kit/march/reach';
import { moveLeft } from '@shared/kit/march/steps';
import type { BattleControls, OrderRules } from '../../table/battle/controls';
import { marchPreview } from '../../table/battle/march-preview';
import { moveAdviceUnder } from './previews';

export type AncientsControls = BattleControls<Ancients, Question>;

export const ORDERS: OrderRules<Ancients, Question> = {
  questionOf,
  free(state, side) {
    if (questionOf(state)?.about !== 'targets') return movableUnits(MOVEMENT_RULES, state);
    return unitsOf(state, side).flatMap(({ id }) => (fieldOfFire(state, id)?.aim ? [id] : []));
  },
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(MOVEMENT_RULES, state, unitOf(state, unit)),
  draft: (state, units, moveRequest, houseRules) =>
    marchPreview(moveAdviceUnder(houseRules), state, units, moveRequest),
  isOrder: ({ type }) => type === 'unitMoved',
};
