import { meleeForecast } from '@shared/games/musket/forecasts';
import { MOVEMENT_RULES } from '@shared/games/musket/movement';
import type { Musket } from '@shared/games/musket/state';
import { questionOf, type Question } from '@shared/games/musket/turn';
import { unitOf } from '@shared/kit/forces';
import { movableUnits } from '@shared/kit/march/reach';
import { moveLeft } from '@shared/kit/march/steps';
import type { BattleControls, OrderRules } from '../../table/battle/controls';
import { moveAdviceFor } from '../../table/battle/fight-odds';
import { marchPreview } from '../../table/battle/march-preview';

export type MusketControls = BattleControls<Musket, Question>;

export const ORDERS: OrderRules<Musket, Question> = {
  questionOf,
  free: (state) =>
    questionOf(state)?.about === 'targets'
      ? state.aims.map(({ unit }) => unit)
      : movableUnits(MOVEMENT_RULES, state),
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(MOVEMENT_RULES, state, unitOf(state, unit)),
  draft: (state, units, moveRequest, houseRules) =>
    marchPreview(moveAdviceFor(MOVEMENT_RULES, meleeForecast, houseRules), state, units, moveRequest),
  isOrder: ({ type }) => type === 'unitMoved' || type === 'targetsChosen',
};
