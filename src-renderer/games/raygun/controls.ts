import { isFree, questionOf, type Question } from '@shared/games/raygun/rules/choices';
import { moveLeft } from '@shared/games/raygun/rules/movement';
import type { Event, Raygun } from '@shared/games/raygun/rules/state';
import { unitOf, unitsOf } from '@shared/kit/forces';
import type { BattleControls, OrderRules } from '../../table/battle/controls';
import { chargePreview, movePreview } from './previews';

export type RaygunControls = BattleControls<Raygun, Question>;

const ORDER_EVENTS: readonly Event['type'][] = [
  'unitMoved',
  'ranksClosed',
  'hatchSet',
  'doctrineCalled',
  'targetsChosen',
];

export const ORDERS: OrderRules<Raygun, Question> = {
  questionOf,
  free: (state, side) => unitsOf(state, side).flatMap((unit) => (isFree(state, unit) ? [unit.id] : [])),
  isMoving: (state) => state.phase === 'movement' || state.phase === 'charges',
  reach: (state, unit) => (state.phase === 'movement' ? moveLeft(state, unitOf(state, unit)) : 0),
  draft(state, ids, moveRequest, houseRules) {
    const [lead, ...others] = ids.map((id) => unitOf(state, id));
    if (!lead) return null;
    return state.phase === 'charges'
      ? chargePreview(state, lead, moveRequest, houseRules)
      : movePreview(state, [lead, ...others], moveRequest);
  },
  isOrder: ({ type }) => ORDER_EVENTS.includes(type),
};
