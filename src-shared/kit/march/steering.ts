import type { Block } from '../../space/block';
import { edgeOf } from '../../space/contact';
import {
  bearing,
  clamp,
  distance,
  roundInches,
  seenFrom,
  towards,
  turnBetween,
  type Point,
} from '../../space/pose';
import { waypoint } from '../../space/routes';
import { bestMove, pivotBy, tryMove, type Move } from './best-move';
import { runAfter } from './reach';
import { moveLeft, type MovementRules, type MarchState, type UnitIn } from './steps';

const SIDESTEPS = [30, -30, 60, -60, 90, -90];
/** A heading must gain this many inches to be worth taking, or worth a pivot over going straight. */
const WORTHWHILE = 0.4;
/** A unit halts this far short of a bank or a wall, so as to have room to pivot. */
const ELBOW_ROOM = 0.8;
/** While its goal is further off than this, a unit keeps its place in the line unless a pivot gains much. */
const FAR_OFF = 12;

/**
 * A move towards a goal, of at most so many inches. Headings are judged by where two turns on them would lead,
 * since a pivot gains nothing in the turn that pays for it.
 */
export function steer<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  goal: Point,
  most: number,
  mayCharge: boolean = false,
): Move | null {
  if (most < WORTHWHILE) return null;
  const around = way.surroundingsOf(state, unit);
  const mark = waypoint(state.table, around.footing, unit, goal);
  const twoMoves = moveLeft(way, state, unit) + way.paceOf(state, unit);
  const direct = turnBetween(unit.facing, bearing(unit, mark));
  const away = distance(unit, mark);

  let best = { facing: unit.facing, inches: 0, gain: 0 };
  const consider = (degrees: number, handicap: number): boolean => {
    const run = runAfter(way, state, around, unit, turnBetween(0, degrees), twoMoves);
    if (!run) return false;
    const facing = unit.facing + degrees;
    const room = run.inches - (run.obstacle?.kind === 'ground' ? ELBOW_ROOM : 0);
    const inches = clamp(seenFrom({ x: unit.x, y: unit.y, facing }, mark).ahead, 0, room);
    const gain = away - distance(towards(unit, facing, inches), mark) - handicap;
    if (gain > best.gain) best = { facing, inches, gain };
    return inches > Math.min(away - unit.depth - 1, twoMoves / 2) || run.obstacle === null;
  };
  const clear = consider(0, 0);
  if (!(direct === 0 ? clear : consider(direct, away > FAR_OFF && clear ? twoMoves / 5 : WORTHWHILE))) {
    for (const sidestep of SIDESTEPS) consider(direct + sidestep, WORTHWHILE);
  }
  if (best.gain <= 0.1) return most > 3 && away > 4 ? workFree(way, state, unit, direct) : null;
  const move = bestMove(way, state, unit, best.facing, Math.min(most, best.inches), mayCharge);
  return 'moved' in move ? move : null;
}

/** A unit that can get no nearer takes any open heading, the nearest to its goal first. */
function workFree<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  direct: number,
): Move | null {
  const around = way.surroundingsOf(state, unit);
  const sideways = [75, -75, 100, -100].map((turn) => turnBetween(0, direct + turn));
  const blocker = (runAfter(way, state, around, unit, direct) ?? runAfter(way, state, around, unit, 0))
    ?.obstacle;
  // A friend in the way will move on, or is fighting and wants support.
  if (blocker?.kind === 'piece' && way.isOfTheLine(unit)) return null;
  // An about-turn needs no room, so it frees a unit that is wedged against something.
  for (const degrees of blocker?.kind === 'piece' ? [0, ...sideways] : [0, ...sideways, 180]) {
    const run = runAfter(way, state, around, unit, degrees, 2 * way.paceOf(state, unit));
    if (!run || run.inches < (degrees === 0 ? 1 : 2)) continue;
    const move = bestMove(way, state, unit, unit.facing + degrees, degrees === 0 ? 1.5 : 3, false);
    if ('moved' in move) return move;
  }
  return null;
}

/** Turns towards a point that is more than `tolerance` degrees off the unit's front. */
export function face<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  point: Point,
  tolerance: number,
): Move | null {
  const degrees = turnBetween(unit.facing, bearing(unit, point));
  if (Math.abs(degrees) <= tolerance) return null;
  const move = tryMove(way, state, unit, [{ kind: 'pivot', degrees }]);
  return 'moved' in move ? move : null;
}

/** Goes some way on a heading and then turns towards an enemy, as light troops can. */
export function dart<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  heading: number,
  enemy: UnitIn<S>,
): Move | null {
  const degrees = turnBetween(unit.facing, heading);
  const turns = degrees === 0 ? 0 : 1;
  const allowance = moveLeft(way, state, unit) - way.pivotCost(state, unit, unit.turn.pivots + turns);
  const run = runAfter(way, state, way.surroundingsOf(state, unit), unit, degrees, allowance);
  const inches = run ? roundInches(run.inches - (run.obstacle ? ELBOW_ROOM : 0.01)) : 0;
  if (inches < 1) return null;
  const last = turnBetween(heading, bearing(towards(unit, heading, inches), enemy));
  const move = tryMove(way, state, unit, [
    ...pivotBy(degrees),
    { kind: 'advance', inches },
    ...pivotBy(last),
  ]);
  return 'moved' in move ? move : null;
}

/** A point off the enemy's nearer flank, from which to charge it. */
export function flankOf(enemy: Block, unit: Block): Point {
  const edge = edgeOf(enemy, seenFrom(enemy, unit).right > 0 ? 'right' : 'left');
  return towards(edge, edge.facing, unit.depth / 2 + 2.5);
}
