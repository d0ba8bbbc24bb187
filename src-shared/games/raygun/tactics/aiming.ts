// Spreading a force's fire, so that little of it is wasted.
import type { PlanPart } from '../../../core/rules/computer-play';
import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { unitOf } from '../../../kit/forces';
import { gapBetween } from '../../../space/block';
import { fireWorth } from '../rules/combat-estimates';
import { targetsOf } from '../rules/fire';
import { modelsIn } from '../rules/setup';
import type { Action, Raygun, State } from '../rules/state';
import { dearness } from './estimates';

/** What the aims that have been chosen promise. The more that is aimed at one unit, the more of it may be wasted. */
export function aimsWorth(state: State): number {
  return total([...Map.groupBy(state.aims, ({ target }) => target)], ([id, aims]) => {
    const target = unitOf(state, id);
    const worth = total(aims, (aim) => {
      const unit = unitOf(state, aim.unit);
      return fireWorth(state, unit, target, gapBetween(unit, target));
    });
    const most = modelsIn(state, target);
    // Counted over, so that a better target is worth the trouble of an order.
    return 2.5 * dearness(state, target) * most * Math.tanh(worth / most);
  });
}

/** One aim is changed at a time, and the side is asked again. */
export function aimingParts(view: State, side: SideId): PlanPart<Raygun>[] {
  const vary = (): Action[] =>
    view.aims.flatMap(({ unit, target: aimed }) =>
      targetsOf(view, unitOf(view, unit), 'shooting').flatMap(({ id: target }) =>
        target === aimed ? [] : [{ type: 'aim' as const, side, unit, target }],
      ),
    );
  return [{ vary, byEye: true }];
}
