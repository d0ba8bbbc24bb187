// A whole army's move as one list of orders, for games in which units move one after another.
import type { BattlePlan } from '../../core/rules/battle-plan';
import type { PlanPart, Reason } from '../../core/rules/computer-play';
import type { Game } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { distance } from '../../space/pose';
import { unitOf, unitsOf, type TableState } from '../forces';
import type { Estimates, UnitIn } from './estimates';
import { edgeOf } from './evaluation';
import { remarkOnChange, remarkOnRashness, remarkOnTask, summedUp, type Remark } from './remarks';

interface UnitOrder {
  unit: string;
}

/** A legal order, with the table as it leaves it. Null stands for leaving the unit where it is. */
export type Option<S, Order> = { order: Order; after: S } | null;

/** How one game's units are moved. */
export interface Manoeuvres<S extends TableState, Order extends UnitOrder> {
  estimates: Estimates<S>;
  hasMoved(unit: UnitIn<S>): boolean;
  /** The higher go first. */
  precedence(state: S, unit: UnitIn<S>): number;
  /** The table after an order, or null if the rules refuse it. */
  after(state: S, order: Order): S | null;
  /** What its task asks. */
  dutiful(state: S, unit: UnitIn<S>, plan: BattlePlan): Option<S, Order>;
  /** The few things that it would think of by itself. Left out where it does as it is told. */
  obvious?(state: S, unit: UnitIn<S>, plan: BattlePlan): Option<S, Order>[];
  /** Whether there is anything to weigh for it, and all that is worth weighing. */
  isInPlay(state: S, unit: UnitIn<S>): boolean;
  sensible(state: S, unit: UnitIn<S>, plan: BattlePlan): Option<S, Order>[];
  /** Straight on, and into whatever it can reach. */
  rash(state: S, unit: UnitIn<S>, plan: BattlePlan): Option<S, Order>;
}

export type ArmyMove<Order> =
  { type: 'move'; side: SideId; orders: Order[] } | { type: 'endMovement'; side: SideId };

function moveOf<Order>(side: SideId, orders: Order[]): ArmyMove<Order> {
  return orders.length > 0 ? { type: 'move', side, orders } : { type: 'endMovement', side };
}

/** In rounds: what a unit must gain to depart from its task. */
const DUTY = 0.04;

/** Its task, unless it can see for itself that something else is much better. */
function drilledOption<S extends TableState, Order extends UnitOrder>(
  manoeuvres: Manoeuvres<S, Order>,
  state: S,
  unit: UnitIn<S>,
  plan: BattlePlan,
): Option<S, Order> {
  const { estimates } = manoeuvres;
  const dutiful = manoeuvres.dutiful(state, unit, plan);
  const others = manoeuvres.obvious?.(state, unit, plan) ?? [];
  if (others.length === 0) return dutiful;
  const worthOf = (option: Option<S, Order>): number =>
    edgeOf(estimates, option?.after ?? state, unit.side, plan, unit.id) +
    (option === dutiful ? DUTY * estimates.round : 0);
  return best([...new Set([dutiful, ...others])], worthOf) ?? null;
}

/** Whether the side has had its one list of orders for this move, so that a unit which was left standing stays so. */
export function hasGivenOrders<S extends TableState>(
  { hasMoved }: Pick<Manoeuvres<S, UnitOrder>, 'hasMoved'>,
  view: S,
  side: SideId,
  plan: BattlePlan,
): boolean {
  return !plan.midway && view.units.some((unit) => unit.side === side && hasMoved(unit));
}

function unmoved<S extends TableState, Order extends UnitOrder>(
  manoeuvres: Manoeuvres<S, Order>,
  view: S,
  side: SideId,
  plan: BattlePlan,
): UnitIn<S>[] {
  if (hasGivenOrders(manoeuvres, view, side, plan)) return [];
  return unitsOf<UnitIn<S>>(view, side)
    .filter((unit) => !manoeuvres.hasMoved(unit))
    .map((unit) => ({ unit, precedence: manoeuvres.precedence(view, unit) }))
    .sort((a, b) => b.precedence - a.precedence)
    .map(({ unit }) => unit);
}

/** One that is blocked gets a second look, when the others have gone. */
export function armyMove<S extends TableState, Order extends UnitOrder>(
  manoeuvres: Manoeuvres<S, Order>,
  view: S,
  side: SideId,
  plan: BattlePlan,
): ArmyMove<Order> {
  const orders: Order[] = [];
  let state = view;
  const isLeft = (unit: UnitIn<S>): boolean => {
    const option = drilledOption(manoeuvres, state, unit, plan);
    if (option) {
      orders.push(option.order);
      state = option.after;
    }
    return !option;
  };
  const left = unmoved(manoeuvres, view, side, plan).map((unit) => ({
    unit,
    stays: isLeft(unit),
    since: orders.length,
  }));
  for (const { unit, stays, since } of left) if (stays && since < orders.length) isLeft(unit);
  return moveOf(side, orders);
}

/** The move's other orders, less any that needed this unit out of the way, and the table as they leave it. */
function without<S extends TableState, Order extends UnitOrder>(
  manoeuvres: Manoeuvres<S, Order>,
  view: S,
  move: ArmyMove<Order>,
  id: string,
): { orders: Order[]; state: S } {
  let state = view;
  const orders = (move.type === 'move' ? move.orders : []).filter((order) => {
    const after = order.unit === id ? null : manoeuvres.after(state, order);
    state = after ?? state;
    return after !== null;
  });
  return { orders, state };
}

/** A part for each unit that has yet to move. The choice to be varied must be an `ArmyMove`. */
export function armyMoveParts<G extends Game, S extends TableState, Order extends UnitOrder>(
  manoeuvres: Manoeuvres<S, Order>,
  view: S,
  side: SideId,
  plan: BattlePlan,
): PlanPart<G>[] {
  return unmoved(manoeuvres, view, side, plan).map((unit) => {
    const withEach = (move: G['action'], options: (state: S) => Option<S, Order>[]): ArmyMove<Order>[] => {
      const { orders, state } = without(manoeuvres, view, move as ArmyMove<Order>, unit.id);
      return options(state).map((option) => moveOf(side, option ? [...orders, option.order] : orders));
    };
    return {
      piece: unit.id,
      vary: (move) =>
        manoeuvres.isInPlay(view, unit)
          ? withEach(move, (state) => [
              manoeuvres.dutiful(state, unit, plan),
              ...manoeuvres.sensible(state, unit, plan),
            ])
          : [],
      rash: (move) => withEach(move, (state) => [manoeuvres.rash(state, unit, plan)])[0] ?? move,
    };
  });
}

/** Places nearer than this many inches are one. */
const SAME = 0.6;

/** Goes through the orders as they were given, and sets each beside what the unit's task asked for at that moment. */
export function reasonForArmyMove<S extends TableState, Order extends UnitOrder>(
  manoeuvres: Manoeuvres<S, Order>,
  view: S,
  move: ArmyMove<Order>,
  plan: BattlePlan,
): Reason {
  const { estimates } = manoeuvres;
  const waiting = unmoved(manoeuvres, view, move.side, plan);
  const orders = move.type === 'move' ? move.orders : [];
  if (orders.length === 0 && view.units.some((unit) => unit.side === move.side && manoeuvres.hasMoved(unit)))
    return { text: 'Ending the move: no other unit would gain by stirring.', routine: true };

  const remarkOn = (before: S, after: S, id: string): Remark | null => {
    const [was, now] = [unitOf<UnitIn<S>>(before, id), unitOf<UnitIn<S>>(after, id)];
    const isSame = (option: Option<S, Order>): boolean => {
      const other = unitOf<UnitIn<S>>(option?.after ?? before, id);
      return distance(other, now) < SAME && other.facing === now.facing;
    };
    const dutiful = manoeuvres.dutiful(before, was, plan);
    if (isSame(dutiful)) return remarkOnTask(estimates, before, after, id, plan);
    const change = remarkOnChange(estimates, before, after, dutiful?.after ?? before, id, plan);
    return change.weighed || !isSame(manoeuvres.rash(before, was, plan))
      ? change
      : remarkOnRashness(after, id);
  };
  const remarks: (Remark | null)[] = [];
  let state = view;
  for (const order of orders) {
    const after = manoeuvres.after(state, order) ?? state;
    remarks.push(remarkOn(state, after, order.unit));
    state = after;
  }
  for (const { id } of waiting)
    if (!orders.some(({ unit }) => unit === id)) remarks.push(remarkOn(state, state, id));
  return summedUp(remarks);
}
