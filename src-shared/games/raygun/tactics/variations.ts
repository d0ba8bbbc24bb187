import type { PlanPart } from '../../../core/rules/computer-play';
import type { SideId } from '../../../core/side';
import { best } from '../../../core/totals';
import { enemiesOf, unitOf, unitsOf } from '../../../kit/forces';
import type { Mission } from '../../../kit/march/missions';
import { gapBetween } from '../../../space/block';
import { boundsOf } from '../../../space/polygon';
import { bearing, distance, towards } from '../../../space/pose';
import { targetsOf } from '../rules/fire';
import { afterOrder, LEAST_MOVE, moveLeft, orderTowards } from '../rules/movement';
import type { Action, Order, Raygun, State, Unit } from '../rules/state';
import { isBrawler, missionsFor, orderFor, planOf } from './doctrine';

const CLOSE = 4;
const COVER = ['ruin', 'wood', 'rough', 'marsh'];

/** The ways in which a unit might sensibly move: into cover, and towards, past or away from the enemy. */
function ordersOf(state: State, unit: Unit, mission: Mission): (Order | null)[] {
  const nearest = best(enemiesOf(state, unit.side), (enemy) => -distance(unit, enemy));
  if (!nearest || mission.kind === 'leave' || mission.kind === 'hold') return [];
  const [reach, toward] = [moveLeft(state, unit), bearing(unit, nearest)];
  const shelters = state.table.terrain
    .filter(({ kind }) => COVER.includes(kind))
    .map(({ outline }) => boundsOf(outline))
    .map(({ x, y, width, depth }) => ({ x: x + width / 2, y: y + depth / 2 }))
    .filter((middle) => distance(unit, middle) < 2 * reach);
  const goals = [
    ...[0, 40, -40, 90, -90, 180].map((turn) => towards(unit, toward + turn, reach)),
    ...[0, 180].map((turn) => towards(unit, toward + turn, reach / 2)),
  ];
  return [...shelters, ...goals].map((goal) => orderTowards(state, unit, goal));
}

/** The plan's other orders, less any that needed this unit out of the way, and the table as they leave it. */
function without(view: State, plan: Action, id: string): { orders: Order[]; state: State } {
  let state = view;
  const orders = (plan.type === 'move' ? plan.orders : []).filter((order) => {
    const after = order.unit === id ? null : afterOrder(state, order);
    state = after ?? state;
    return after !== null;
  });
  return { orders, state };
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

export function movementParts(view: State, side: SideId): PlanPart<Raygun>[] {
  const missionOf = missionsFor(view, side);
  return unitsOf(view, side)
    .filter((unit) => moveLeft(view, unit) >= LEAST_MOVE)
    .map((unit) => ({
      vary(plan) {
        const { orders, state } = without(view, plan, unit.id);
        const mission = missionOf(unit);
        const ways = [orderFor(state, unit, mission), ...ordersOf(state, unit, mission)].flatMap((order) =>
          order ? [[...orders, order]] : [],
        );
        const errand = mission.kind === 'hold' || mission.kind === 'leave';
        return (errand ? ways : [orders, ...ways]).map((all) => planOf(side, all));
      },
      // Playing ahead is slow, and tells most where it may come to blows.
      byEye: enemiesOf(view, side).every(
        (enemy) => gapBetween(unit, enemy) > view.options.chargeReach + CLOSE,
      ),
      neglect(plan) {
        const { orders, state } = without(view, plan, unit.id);
        // A horde that stood still would be no opponent at all, so it only dawdles.
        const usual = isBrawler(unit) ? orderFor(state, unit, missionOf(unit)) : null;
        const slow = usual && orderTowards(state, unit, towards(unit, usual.heading, 0.6 * usual.inches));
        return planOf(side, slow ? [...orders, slow] : orders);
      },
    }));
}
