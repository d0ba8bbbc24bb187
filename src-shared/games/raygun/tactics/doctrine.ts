import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { best } from '../../../core/totals';
import { enemiesOf, unitsOf } from '../../../kit/forces';
import { missionsOf, type Mission } from '../../../kit/march/missions';
import { isInMelee } from '../../../kit/melee';
import { isAt } from '../../../kit/victory';
import { gapBetween } from '../../../space/block';
import { bearing, distance, shifted, towards, type Point } from '../../../space/pose';
import { waypoint } from '../../../space/routes';
import { rangeOf, salvoesOf, weaponOf } from '../rules/attacks';
import { meleeWorth } from '../rules/combat-estimates';
import { sees } from '../rules/fire';
import { afterOrder, LEAST_MOVE, moveLeft, orderTowards, paceOf } from '../rules/movement';
import type { Action, Order, State, Unit } from '../rules/state';
import { isTank } from '../rules/troops';

/** It would rather charge than shoot. */
export function isBrawler({ troop }: Unit): boolean {
  return troop.attacks > 1 && troop.arm !== 'tank' && troop.heavies < troop.models / 3;
}

/** The gap across which it can move and then charge. */
export function lungeOf(state: State, unit: Unit): number {
  return paceOf(state, unit) + state.options.chargeReach;
}

export function missionsFor(state: State, side: SideId): (unit: Unit) => Mission {
  return missionsOf({ paceOf, holdsGround: ({ troop }: Unit) => troop.role === 'core' }, state, side);
}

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

function closeIn(state: State, unit: Unit, enemies: readonly Unit[]): Order | null {
  const appealOf = (enemy: Unit): number => Math.min(3, 0.5 * meleeWorth(state, unit, enemy));
  const target = best(enemies, (enemy) => appealOf(enemy) - gapBetween(unit, enemy));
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

/** What a drilled commander does with one unit; null to leave it where it is. */
export function orderFor(
  state: State,
  unit: Unit,
  mission: Mission,
  temperament?: Temperament,
): Order | null {
  if (moveLeft(state, unit) < LEAST_MOVE) return null;
  if (mission.kind === 'leave') return headFor(state, unit, mission.exit);
  const enemies = enemiesOf(state, unit.side);
  const nearest = best(enemies, (enemy) => -gapBetween(unit, enemy));
  if (isTank(unit) || temperament === 'wary') {
    const menace = enemies.find(
      (enemy) =>
        gapBetween(unit, enemy) <= lungeOf(state, enemy) &&
        meleeWorth(state, enemy, unit) > unit.troop.attacks,
    );
    if (menace) return backFrom(state, unit, menace);
  }
  if (isInMelee(state, unit)) return null;
  const gap = nearest ? gapBetween(unit, nearest) : Infinity;
  const keen = isBrawler(unit) && (mission.kind === 'attack' || gap <= lungeOf(state, unit));
  if (keen) return closeIn(state, unit, enemies);
  if (mission.kind === 'hold')
    return isAt(mission.place, unit) ? null : headFor(state, unit, mission.place.at);
  if (!nearest || mission.kind === 'defend') return null;
  const eager = temperament === 'bold' && gap > rangeOf(state, unit) * 0.7;
  return hasTarget(state, unit, enemies) && !eager
    ? null
    : headFor(state, unit, nearest, paceOf(state, unit) * (isTank(unit) ? 0.6 : 1));
}

export function planOf(side: SideId, orders: Order[]): Action {
  return orders.length > 0 ? { type: 'move', side, orders } : { type: 'endMovement', side };
}

/** The whole force's move as one plan, so that a unit which has been left standing stays so. The foremost go first. */
export function forceMove(view: State, side: SideId, temperament?: Temperament): Action {
  const [missionOf, enemies] = [missionsFor(view, side), enemiesOf(view, side)];
  const gapOf = (unit: Unit): number => Math.min(1000, ...enemies.map((enemy) => distance(unit, enemy)));
  let state = view;
  const orders = unitsOf(view, side)
    .sort((a, b) => gapOf(a) - gapOf(b))
    .flatMap((unit) => {
      const order = orderFor(state, unit, missionOf(unit), temperament);
      const after = order && afterOrder(state, order);
      state = after ?? state;
      return order && after ? [order] : [];
    });
  return planOf(side, orders);
}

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
