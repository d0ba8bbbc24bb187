import { meleeForecast } from '@shared/games/musket/forecasts';
import { MOVEMENT_RULES } from '@shared/games/musket/movement';
import type { Musket } from '@shared/games/musket/state';
import { questionOf, type Question } from '@shared/games/musket/turn';
import { unitOf } from '@shared/kit/forces';
import { movableUnits } from '@shared/kit/march/reach';
import { moveLeft } from '@shared/kit/march/steps';
import { senseOf } from '../../table/battle/bodies';
import type { Command as TableCommand, Orders } from '../../table/battle/command';
import { marchDraft } from '../../table/battle/march-drafts';

export type Command = TableCommand<Musket, Question>;

export const ORDERS: Orders<Musket, Question> = {
  questionOf,
  free: (state) =>
    questionOf(state)?.about === 'targets'
      ? state.aims.map(({ unit }) => unit)
      : movableUnits(MOVEMENT_RULES, state),
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(MOVEMENT_RULES, state, unitOf(state, unit)),
  draft: (state, units, wish, houseRules) =>
    marchDraft(senseOf(MOVEMENT_RULES, meleeForecast, houseRules), state, units, wish),
  isOrder: ({ type }) => type === 'unitMoved' || type === 'targetsChosen',
};
