import { awaitsOrders, canInvoke, paceOf, questionOf, type Question } from '@shared/games/madison-hill';
import type { MadisonHill } from '@shared/games/madison-hill/rules/game';
import { unitOf } from '@shared/kit/forces';
import type { BattleControls, OrderRules } from '../../table/battle/controls';
import { previewOfMove } from './previews';

export type HillControls = BattleControls<MadisonHill, Question>;

export const ORDERS: OrderRules<MadisonHill, Question> = {
  questionOf,
  free(state, side) {
    const about = questionOf(state)?.about;
    const able = about === 'orders' ? awaitsOrders : about === 'magic' ? canInvoke : () => false;
    return state.units.flatMap((unit) => (unit.side === side && able(state, unit) ? [unit.id] : []));
  },
  isMoving: (state) => questionOf(state)?.about === 'orders',
  reach: (state, unit) => 3 * paceOf(state, unitOf(state, unit)),
  draft: previewOfMove,
  isOrder: ({ type }) => type === 'ordersPlotted',
};
