import { blockAt, distanceTo } from '../../../space/block';
import { arcOf, edgeOf } from '../../../space/contact';
import {
  bearing,
  distance,
  headingOf,
  roundFacing,
  roundInches,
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
  /** The same for all that are too close to tell apart. */
  key: number;
  cost: number;
  /** The place before it, and the step from there. */
  from: Place | null;
  heading: number;
  rate: number;
}

interface Goal {
  gapFrom(point: Point): number;
  /** The facing that its ranks are best squared to, for slipping past others. */
  square: number;
  /** The facing, if any, on which the unit has a clear run at the goal from a pose. */
  wayIn(from: Pose): number | undefined;
}

function legsTo({ from, facing, heading, rate }: Place): Leg[] {
  if (!from) return [];
  const [legs, leg] = [legsTo(from), { facing, heading, inches: STEP, rate }];
  const last = legs.at(-1);
  return last?.heading === leg.heading && last.facing === leg.facing
    ? legs.with(-1, { ...last, inches: last.inches + leg.inches })
    : [...legs, leg];
}

function isReachable(mover: Mover, { from, facing, heading }: Place): boolean {
  if (!from) return true;
  const turned = { x: from.x, y: from.y, facing, width: mover.width, depth: mover.depth };
  if (facing !== from.facing && !mover.fits(turned)) return false;
  return !sweep(mover.around, turned, heading, STEP).obstacle;
}

/** A best-first search of the wheels and shifts that the unit has room for, with everyone else standing still. */
function search(mover: Mover, goal: Goal): Detour | undefined {
  // By the inches that the whole way is likely to cost. A step is checked only when its turn comes, as few ever do.
  const open = [
    {
      taken: 0,
      places: [
        {
          x: mover.x,
          y: mover.y,
          facing: mover.facing,
          key: mover.facing,
          cost: 0,
          from: null,
          heading: 0,
          rate: 1,
        } as Place,
      ],
    },
  ];
  const tried = new Set<number>();
  const squares = [0, 90, 180, 270].map((turn) => roundFacing(goal.square + turn));
  const own = headingOf(mover.facing);
  let cheapest = 0;
  const consider = (from: Place, facing: number, heading: number, rate: number): void => {
    const step = headingOf(heading);
    const x = roundInches(from.x + step.x * STEP);
    const y = roundInches(from.y + step.y * STEP);
    // From its own place and facing, so that neither end of the table is favoured.
    const ahead = Math.round(((x - mover.x) * own.x + (y - mover.y) * own.y) / STEP);
    const right = Math.round(((y - mover.y) * own.x - (x - mover.x) * own.y) / STEP);
    const key = ((ahead * 1000 + right) * 360 + facing) | 0;
    if (tried.has(key)) return;
    const cost = from.cost + mover.costOfPivot(from.facing, facing) + rate * STEP;
    const place = { x, y, facing, key, cost, from, heading, rate };
    const likely = Math.round(cost + EAGERNESS * goal.gapFrom(place));
    while (open.length <= likely) open.push({ taken: 0, places: [] });
    open[likely]?.places.push(place);
    cheapest = Math.min(cheapest, likely);
  };
  while (tried.size < MOST_PLACES) {
    const queue = open[cheapest];
    if (!queue) return undefined;
    if (queue.taken === queue.places.length) {
      cheapest++;
      continue;
    }
    const from = queue.places[queue.taken++];
    if (!from || tried.has(from.key) || !isReachable(mover, from)) continue;
    tried.add(from.key);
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
