import { isFighting } from '../../kit/forces';
import { bearing, distance, pointOf, seenFrom, towards, turnBetween, type Point } from '../../space/pose';
import type { Order } from './rules/actions';
import { hasFlanks, rivalsOf } from './rules/attacks';
import { firepowerOf } from './rules/missiles';
import { deafness, orderBarred } from './rules/orders';
import type { State, Unit } from './rules/state';
import { bodyOf, has, isEngaged, isHero, paceOf } from './rules/units';

/** A drag within so many degrees of straight ahead, or straight back, is taken to mean just that. */
const STRAIGHT = 12;
/** A place this many inches beyond a move is still taken for one move. */
const LEEWAY = 0.75;
/** A hero who leaves a regiment stands this many inches from its edge. */
const STEP_OUT = 2;

/** Whether a player has anything to tell this body on the table: an order for it, or something for its hero to do. */
export function awaitsOrders(state: State, body: Unit): boolean {
  if (!isFighting(body)) return false;
  const heroes = state.units.filter((unit) => isHero(unit) && bodyOf(state, unit) === body);
  return heroes.some((hero) =>
    isEngaged(state, hero) ? rivalsOf(state, hero).length > 0 : hero !== body || !deafness(state, body),
  );
}

/** How a hero steps out of his regiment: behind it, or where there is no room there, to a side or in front. */
export function orderToLeave(state: State, hero: Unit): Order | undefined {
  const body = bodyOf(state, hero) ?? hero;
  return [180, 270, 90, 0]
    .map((way): Order => {
      const inches = (way % 180 === 0 ? body.depth : body.width) / 2 + STEP_OUT;
      return { kind: 'leave', to: pointOf(towards(body, body.facing + way, inches)) };
    })
    .find((order) => !orderBarred(state, hero, order));
}

/** The order that a player means by pointing at a place: the further it is, the faster the order. */
export function orderTowards(state: State, unit: Unit, place: Point, facing?: number): Order {
  const [pace, length] = [paceOf(state, unit), distance(unit, place)];
  const off = Math.abs(turnBetween(unit.facing, bearing(unit, place)));
  const formed = hasFlanks(unit);
  if (formed && off > 180 - STRAIGHT && length > pace / 2 && facing === undefined) return { kind: 'back' };
  if (formed && off < STRAIGHT && length > 2.5 * pace) return { kind: 'double' };
  const marching = length > pace + LEEWAY && (!formed || seenFrom(unit, place).ahead >= 0);
  // A short step to the side or the rear is a shift, which keeps the regiment's face to the enemy.
  const kept = facing ?? (formed && off > 60 && length <= pace / 2 ? unit.facing : undefined);
  const to = pointOf(length > 2 * pace ? towards(unit, bearing(unit, place), 2 * pace) : place);
  return { kind: marching ? 'march' : 'move', to, ...(kept !== undefined && { facing: kept }) };
}

/** The order that he means by pointing at an enemy. */
export function orderAgainst(unit: Unit, target: string): Order {
  return { kind: firepowerOf(unit) > 0 && has(unit, 'no-impetus') ? 'shoot' : 'charge', target };
}
