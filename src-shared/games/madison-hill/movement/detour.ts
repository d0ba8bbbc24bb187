import { blockAt, distanceTo } from '../../../space/block';
import { arcOf, edgeOf } from '../../../space/contact';
import {
  bearing,
  distance,
  roundFacing,
  seenFrom,
  shifted,
  type Point,
  type Pose,
} from '../../../space/pose';
import { sweep } from '../../../space/sweep';
import type { Mover } from './mover';

/** A turn to `facing`, and then a stretch without turning, at `rate` inches of a move to the inch. */
export interface Leg {
  facing: number;
  heading: number;
  inches: number;
  rate: number;
}

/** After its legs the unit turns to `facing`, and has a clear run at its goal. */
export interface Detour {
  legs: Leg[];
  facing: number;
}

/** The places that are tried lie this many inches apart. */
const STEP = 1.5;
const MOST_PLACES = 240;
/** Above 1, the search tries the places nearer its goal sooner, and may miss the very cheapest way. */
const EAGERNESS = 1.5;
const SHIFTS = [90, 270, 180];

interface Place extends Pose {
  cost: number;
  /** The place before it, and the step from there. */
  way: { from: Place; leg: Leg } | undefined;
}

interface Goal {
  gapFrom(point: Point): number;
  /** The facing that its ranks are best squared to, for slipping past others. */
  square: number;
  /** The facing, if any, on which the unit has a clear run at the goal from a pose. */
  wayIn(from: Pose): number | undefined;
}

function legsTo({ way }: Place): Leg[] {
  if (!way) return [];
  const [legs, { leg }] = [legsTo(way.from), way];
  const last = legs.at(-1);
  return last?.heading === leg.heading && last.facing === leg.facing
    ? legs.with(-1, { ...last, inches: last.inches + leg.inches })
    : [...legs, leg];
}

function isReachable(mover: Mover, { way }: Place): boolean {
  if (!way) return true;
  const { from, leg } = way;
  const turned = blockAt(mover, { x: from.x, y: from.y, facing: leg.facing });
  if (leg.facing !== from.facing && !mover.fits(turned)) return false;
  return !sweep(mover.around, turned, leg.heading, leg.inches).obstacle;
}

/** A best-first search of the wheels and shifts that the unit has room for, with everyone else standing still. */
function search(mover: Mover, goal: Goal): Detour | undefined {
  // By the inches that the whole way is likely to cost. A step is checked only when its turn comes, as few ever do.
  const open: (Place[] | undefined)[] = [
    [{ x: mover.x, y: mover.y, facing: mover.facing, cost: 0, way: undefined }],
  ];
  const tried = new Set<number>();
  // From its own place and facing, so that neither end of the table is favoured.
  const keyOf = (pose: Pose): number => {
    const { ahead, right } = seenFrom(mover, pose);
    return (Math.round(ahead / STEP) * 1000 + Math.round(right / STEP)) * 360 + pose.facing;
  };
  const squares = [0, 90, 180, 270].map((turn) => roundFacing(goal.square + turn));
  let cheapest = 0;
  const consider = (from: Place, facing: number, heading: number, rate: number): void => {
    const to = shifted({ x: from.x, y: from.y, facing }, heading, STEP);
    if (tried.has(keyOf(to))) return;
    const cost = from.cost + mover.costOfPivot(from.facing, facing) + rate * STEP;
    const way = { from, leg: { facing, heading, inches: STEP, rate } };
    const likely = Math.round(cost + EAGERNESS * goal.gapFrom(to));
    (open[likely] ??= []).push({ x: to.x, y: to.y, facing, cost, way });
    cheapest = Math.min(cheapest, likely);
  };
  while (tried.size < MOST_PLACES) {
    while (cheapest < open.length && !open[cheapest]?.length) cheapest++;
    const from = open[cheapest]?.shift();
    if (!from) return undefined;
    const key = keyOf(from);
    if (tried.has(key) || !isReachable(mover, from)) continue;
    tried.add(key);
    const last = goal.wayIn(from);
    if (last !== undefined) return { legs: legsTo(from), facing: last };
    consider(from, from.facing, from.facing, 1);
    for (const facing of squares) if (facing !== from.facing) consider(from, facing, facing, 1);
    for (const turn of SHIFTS) consider(from, from.facing, (from.facing + turn) % 360, 2);
  }
  return undefined;
}

/** A way round a crowd to where there is room to fight the target, or another enemy who stands before it. */
export function detourTo(mover: Mover, target: Mover): Detour | undefined {
  return search(mover, {
    gapFrom: (point) => distanceTo(target, point),
    square: target.facing,
    wayIn(from) {
      const square = (edgeOf(target, arcOf(target, from)).facing + 180) % 360;
      return [from.facing, bearing(from, target), square].find((facing, at, facings) => {
        if (facings.indexOf(facing) < at) return false;
        const block = blockAt(mover, { x: from.x, y: from.y, facing });
        const { inches, obstacle } = sweep(mover.around, block, facing, distance(from, target));
        if (obstacle?.kind !== 'piece' || !mover.isEnemy(obstacle.piece)) return false;
        return mover.fits(block) && mover.hasRoomAgainst(obstacle.piece, shifted(block, facing, inches));
      });
    },
  });
}

/** Whether someone stands so near a place that the unit would strike him there, from whichever side it came. */
function isTaken({ around: { table, pieces }, width, depth }: Mover, to: Point): boolean {
  // A run on a bearing in whole degrees may end to one side, by up to a hundredth of its length.
  const astray = Math.hypot(table.width, table.depth) / 100 + 0.1;
  return pieces.some((piece) => distanceTo(piece, to) < Math.min(width, depth) / 2 - astray);
}

/** A way round a crowd to a place. */
export function detourToPlace(mover: Mover, to: Point): Detour | undefined {
  if (isTaken(mover, to)) return undefined;
  return search(mover, {
    gapFrom: (point) => distance(point, to),
    square: bearing(mover, to),
    wayIn(from) {
      const block = blockAt(mover, { x: from.x, y: from.y, facing: bearing(from, to) });
      const isClear = !sweep(mover.around, block, block.facing, distance(from, to)).obstacle;
      return isClear && mover.fits(block) ? block.facing : undefined;
    },
  });
}

/** Goes on along the first of the legs, which is dropped once it is done. False if something is in the way. */
export function follow(mover: Mover, legs: Leg[]): boolean {
  const [leg] = legs;
  if (!leg || !mover.pivot(leg.facing)) return false;
  const from = { x: mover.x, y: mover.y };
  const stopped = mover.advance(leg.heading, leg.inches, leg.rate);
  leg.inches -= distance(from, mover);
  if (leg.inches < 0.05) legs.shift();
  return !stopped;
}
