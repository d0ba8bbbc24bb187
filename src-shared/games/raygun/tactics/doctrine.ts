import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { SideId } from '../../../core/side';
import { best } from '../../../core/totals';
import { enemiesOf, nearestEnemy, unitsOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import type { Manoeuvres, Option } from '../../../kit/opponent/army-orders';
import { middleOf } from '../../../kit/opponent/field';
import { isErrand, shortOf, taskOf } from '../../../kit/opponent/tasks';
import { areWithin, gapBetween } from '../../../space/block';
import { bearing, between, distance, shifted, towards, type Point } from '../../../space/pose';
import { waypoint } from '../../../space/routes';
import { rangeOf, salvoesOf, weaponOf } from '../rules/attacks';
import { meleeWorth } from '../rules/combat-estimates';
import { sees } from '../rules/fire';
import { afterOrder, LEAST_MOVE, moveLeft, orderTowards, paceOf } from '../rules/movement';
import type { Action, Order, State, Unit } from '../rules/state';
import { isTank } from '../rules/troops';
import { ESTIMATES, isBrawler, lungeOf } from './estimates';

/** Straight for a point, or a little aside if something is in the way. */
function headFor(state: State, unit: Unit, goal: Point, limit: number = Infinity): Order | null {
  const mark = waypoint(state.table, 'any', unit, goal);
  const inches = Math.min(limit, moveLeft(state, unit), distance(unit, goal));
  const gainOf = (order: Order): number =>
    distance(unit, mark) - distance(shifted(unit, order.heading, order.inches), mark);
  const straight = orderTowards(state, unit, mark, inches);
  if (straight && straight.inches > 0.7 * inches) return straight;
  const aside = [25, -25, 55, -55, 85, -85].flatMap(
    (turn) => orderTowards(state, unit, towards(unit, bearing(unit, mark) + turn, inches)) ?? [],
  );
  return best(straight ? [straight, ...aside] : aside, gainOf) ?? null;
}

function backFrom(state: State, unit: Unit, enemy: Point): Order | null {
  const ways = [0, 45, -45, 80, -80].flatMap(
    (turn) => orderTowards(state, unit, towards(unit, bearing(enemy, unit) + turn, 100)) ?? [],
  );
  return best(ways, ({ heading, inches }) => distance(shifted(unit, heading, inches), enemy)) ?? null;
}

/** The most inches that a unit will go out of its way for a better fight. */
const MOST_APPEAL = 3;

function closeIn(state: State, unit: Unit, enemies: readonly Unit[], nearest: Unit): Order | null {
  const appealOf = (enemy: Unit): number => Math.min(MOST_APPEAL, 0.5 * meleeWorth(state, unit, enemy));
  const floor = appealOf(nearest) - gapBetween(unit, nearest);
  const rivals = enemies.filter((enemy) => MOST_APPEAL - gapBetween(unit, enemy) >= floor);
  const target =
    rivals.length === 1 ? nearest : best(rivals, (enemy) => appealOf(enemy) - gapBetween(unit, enemy));
  const short = target ? gapBetween(unit, target) - state.options.chargeReach / 3 : 0;
  return target && short > LEAST_MOVE ? headFor(state, unit, target, short) : null;
}

function hasTarget(state: State, unit: Unit, enemies: readonly Unit[]): boolean {
  // A squad does not halt for the sake of one heavy weapon that outranges the rest.
  const few = !isTank(unit) && unit.heavies * 3 < unit.troop.models;
  const range = few ? weaponOf(state, unit.troop.weapon).range : rangeOf(state, unit);
  return enemies.some((enemy) => {
    const gap = gapBetween(unit, enemy);
    return gap <= range && salvoesOf(state, unit, enemy, gap).length > 0 && sees(state, unit, enemy);
  });
}

/** What its task asks of one unit; null to leave it where it is. */
function orderFor(state: State, unit: Unit, plan: BattlePlan): Order | null {
  if (moveLeft(state, unit) < LEAST_MOVE) return null;
  const task = taskOf(plan, unit);
  const { role, to } = task;
  if (role === 'exit' && to) return headFor(state, unit, towards(to, bearing(unit, to), 1));
  const enemies = enemiesOf(state, unit.side);
  if (isTank(unit) || role === 'harass' || plan.temperament === 'wary') {
    const menace = enemies.find(
      (enemy) =>
        areWithin(unit, enemy, lungeOf(state, enemy)) && meleeWorth(state, enemy, unit) > unit.troop.attacks,
    );
    if (menace) return backFrom(state, unit, menace);
  }
  if (isInMelee(state, unit)) return null;

  const nearest = best(enemies, (enemy) => -gapBetween(unit, enemy));
  const gap = nearest ? gapBetween(unit, nearest) : Infinity;
  const isPlaced = to !== undefined && role !== 'strike';
  if (isBrawler(unit) && (!isPlaced || gap <= lungeOf(state, unit)))
    return nearest ? closeIn(state, unit, enemies, nearest) : null;
  const isFiring = hasTarget(state, unit, enemies);
  // Only an errand is worth giving up a shot for.
  if (isPlaced)
    return shortOf(task, unit) > 0 && (role === 'seize' || !isFiring) ? headFor(state, unit, to) : null;
  const eager = plan.temperament === 'bold' && gap > rangeOf(state, unit) * 0.7;
  if (!nearest || (isFiring && !eager)) return null;
  return headFor(
    state,
    unit,
    to ? between(nearest, to, 0.5) : nearest,
    paceOf(state, unit) * (isTank(unit) ? 0.6 : 1),
  );
}

const COVER = ['ruin', 'wood', 'rough', 'marsh'];

/** The ways in which a unit might sensibly move: into cover, and towards, past or away from the enemy. */
function ordersOf(state: State, unit: Unit, nearest: Unit): Order[] {
  const [reach, toward] = [moveLeft(state, unit), bearing(unit, nearest)];
  const shelters = state.table.terrain
    .filter(({ kind }) => COVER.includes(kind))
    .map(({ outline }) => middleOf(outline))
    .filter((middle) => distance(unit, middle) < 2 * reach);
  const goals = [
    ...[0, 40, -40, 90, -90, 180].map((turn) => towards(unit, toward + turn, reach)),
    ...[0, 180].map((turn) => towards(unit, toward + turn, reach / 2)),
  ];
  return [...shelters, ...goals].flatMap((goal) => orderTowards(state, unit, goal) ?? []);
}

function option(state: State, order: Order | null): Option<State, Order> {
  const after = order && afterOrder(state, order);
  return order && after && { order, after };
}

export const MANOEUVRES: Manoeuvres<State, Order> = {
  estimates: ESTIMATES,
  hasMoved: ({ turn }) => turn.origin !== null,
  // The foremost go first.
  precedence: (state, unit) => -distance(unit, nearestEnemy(state, unit) ?? unit),
  after: afterOrder,
  dutiful: (state, unit, plan) => option(state, orderFor(state, unit, plan)),
  isInPlay: (state, unit) => moveLeft(state, unit) >= LEAST_MOVE,
  sensible(state, unit, plan) {
    const nearest = isErrand(taskOf(plan, unit)) ? undefined : nearestEnemy(state, unit);
    return nearest ? [null, ...ordersOf(state, unit, nearest).map((order) => option(state, order))] : [];
  },
  rash(state, unit, plan) {
    const nearest =
      isErrand(taskOf(plan, unit)) || isInMelee(state, unit) ? undefined : nearestEnemy(state, unit);
    return option(state, nearest ? headFor(state, unit, nearest) : orderFor(state, unit, plan));
  },
};

/** A tank opens up only while no small arm could reach it by the enemy's next turn. */
export function hatchChange(view: State, side: SideId): Action | undefined {
  const isSafe = (tank: Unit): boolean =>
    enemiesOf(view, side).every(
      (enemy) => gapBetween(tank, enemy) > rangeOf(view, enemy) + paceOf(view, enemy),
    );
  const tank = unitsOf(view, side).find(
    (it) => isTank(it) && it.stunned === 0 && it.unbuttoned !== isSafe(it),
  );
  return tank && { type: 'hatch', side, unit: tank.id, open: !tank.unbuttoned };
}
