import { meleeForecast } from '@shared/games/generals/forecasts';
import { awaitsOrder } from '@shared/games/generals/rules/command';
import { MOVEMENT_RULES } from '@shared/games/generals/rules/movement';
import type { Generals } from '@shared/games/generals/rules/state';
import { questionOf, type Question } from '@shared/games/generals/rules/turn';
import { unitOf, unitsOf } from '@shared/kit/forces';
import { movableUnits } from '@shared/kit/march/reach';
import { moveLeft } from '@shared/kit/march/steps';
import type { BattleControls, OrderRules } from '../../table/battle/controls';
import { moveAdviceFor } from '../../table/battle/fight-odds';
import { marchPreview } from '../../table/battle/march-preview';

export type GeneralsControls = BattleControls<Generals, Question>;

export const ORDERS: OrderRules<Generals, Question> = {
  questionOf,
  free(state, side) {
    const movable = movableUnits(MOVEMENT_RULES, state);
    const own = unitsOf(state, side);
    return own
      .filter(
        (unit) =>
          state.phase === 'stratagems' ||
          movable.includes(unit.id) ||
          (state.phase === 'movement' && awaitsOrder(state, unit)),
      )
      .map(({ id }) => id);
  },
  isDeploying: ({ phase }) => phase === 'deployment',
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(MOVEMENT_RULES, state, unitOf(state, unit)),
  draft: (state, units, moveRequest, houseRules) =>
    marchPreview(moveAdviceFor(MOVEMENT_RULES, meleeForecast, houseRules), state, units, moveRequest),
  isOrder: ({ type }) => type === 'unitMoved',
};
