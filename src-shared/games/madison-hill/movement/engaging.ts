import { best } from '../../../core/totals';
import {
  blockAt,
  boxesOverlap,
  boxOf,
  distanceTo,
  gapBetween,
  lineBox,
  slideUntil,
} from '../../../space/block';
import { barriersOf } from '../../../space/ground';
import {
  bearing,
  distance,
  headingOf,
  poseOf,
  shifted,
  towards,
  turnBetween,
  type Point,
} from '../../../space/pose';
import { waypoint } from '../../../space/routes';
import { sweep, type Obstacle } from '../../../space/sweep';
import { detourTo, follow, type Leg } from './detour';
import type { Mover } from './mover';

/** Turns away from the direct line that a regiment will try, to get round something. */
const SWERVES = [15, -15, 30, -30, 50, -50, 75, -75];
/** The furthest that it will think of edging sideways. */
const SIDESTEP = 12;
/** Within so many inches of an enemy who stands still, it plans its whole way to him. */
const CLOSE = 8;
/** The share of a move that it will lose behind a friend before it looks for a way round him. */
const PATIENCE = 0.2;
/** The plans that it will try in one move. */
const MOST_THOUGHTS = 3;

/** Whether going straight ahead would bring its front squarely enough onto the target. */
function bearsOn(mover: Mover, target: Mover): boolean {
  const middle = boxOf({ ...blockAt(mover, mover), width: mover.width / 2 });
  return slideUntil(middle, headingOf(mover.facing), boxOf(target)) < Infinity;
}

/** The target, or with a river or a building in between, the way round it. */
function goalOf(mover: Mover, target: Mover): Point {
  const { table } = mover.state;
  const line = lineBox(mover, target);
  const barred = barriersOf(table, 'any').some((barrier) => boxesOverlap(line, barrier));
  return barred ? waypoint(table, 'any', mover, target) : target;
}

/**
 * How far it could go from a pose before something that will not move stops it. Reaching an enemy counts as all the
 * way, unless he stands where there is no room to fight him.
 */
function runFrom(mover: Mover, at: Point, facing: number, limit: number): number {
  const solid = mover.around.pieces.filter((other) => other.done || mover.isEnemy(other));
  const block = blockAt(mover, { x: at.x, y: at.y, facing });
  const { inches, obstacle } = sweep({ ...mover.around, solid }, block, facing, limit);
  if (!obstacle) return limit;
  const enemy = obstacle.kind === 'piece' && mover.isEnemy(obstacle.piece) ? obstacle.piece : null;
  return enemy && (!enemy.done || mover.hasRoomAgainst(enemy, shifted(block, facing, inches)))
    ? limit
    : inches;
}

/** The facing from which it can get nearest to its goal, looking a little beyond this move. */
function steer(mover: Mover, goal: Point, direct: number): number | undefined {
  const ahead = Math.min(distance(mover, goal), mover.left + mover.pace);
  const turnable = (facing: number): boolean =>
    facing === mover.facing || mover.fits(poseOf({ x: mover.x, y: mover.y, facing }));
  if (turnable(direct) && runFrom(mover, mover, direct, ahead) >= ahead) return direct;
  const facings = [mover.facing, direct, ...SWERVES.map((swerve) => (direct + swerve + 360) % 360)];
  const gains = facings.filter(turnable).map((facing) => {
    const end = towards(mover, facing, runFrom(mover, mover, facing, ahead));
    return {
      facing,
      gain: distance(mover, goal) - distance(end, goal) - mover.costOfPivot(mover.facing, facing) / 4,
    };
  });
  const chosen = best(gains, ({ gain }) => gain);
  return chosen && chosen.gain >= 1 ? chosen.facing : undefined;
}

/**
 * The shortest shift, to either side or else back, after which it could go on or turn. The way on must be clear for
 * longer than the shift, or it would only come back to where it is.
 */
function sidestep(mover: Mover, goal: Point, direct: number): Leg | undefined {
  const ways = [90, -90, 180].map((turn) => {
    const heading = (mover.facing + turn + 360) % 360;
    return { heading, back: turn === 180, room: sweep(mover.around, mover, heading, SIDESTEP).inches };
  });
  const facesGoal = Math.abs(turnBetween(mover.facing, direct)) < 75;
  for (let inches = 1; inches <= SIDESTEP; inches++) {
    for (const { heading, back, room } of ways) {
      if (inches > room) continue;
      const at = shifted(mover, heading, inches);
      const clear = mover.pace + (back ? inches : 0);
      const free = (facing: number): boolean =>
        mover.fits({ ...at, facing }) && runFrom(mover, at, facing, clear) >= clear;
      if ((!back && facesGoal && free(mover.facing)) || free(bearing(at, goal)))
        return { facing: mover.facing, heading, inches, rate: 2 };
    }
  }
  return undefined;
}

function press(mover: Mover): Obstacle<Mover> | null {
  const obstacle = mover.advance(mover.facing, Infinity);
  if (obstacle?.kind !== 'piece' || !mover.isEnemy(obstacle.piece)) return obstacle;
  mover.done = mover.meet(obstacle.piece);
  return mover.done ? null : obstacle;
}

/** A charge swings to follow its target for nothing, and stops at whatever is in its way. */
export function charging(mover: Mover, target: Mover): () => void {
  return () => {
    if (!bearsOn(mover, target)) mover.pivot(bearing(mover, target), 0);
    press(mover);
  };
}

interface Plan {
  legs: Leg[];
  /** What it turns to after them. With none, it thinks again there. */
  facing?: number;
  /** Whether that is a way round something, which it must not turn from to follow its target. */
  swerving: boolean;
}

/** `balked` if a friend has stood in its way. */
function planOf(mover: Mover, target: Mover, balked: boolean): Plan | undefined {
  // Steering only for the nearest gain would lead it into a pocket behind the friends who got there first.
  const detour = (balked || (target.done && gapBetween(mover, target) < CLOSE)) && detourTo(mover, target);
  if (detour) return { ...detour, swerving: true };
  const goal = goalOf(mover, target);
  const direct = goal === target && bearsOn(mover, target) ? mover.facing : bearing(mover, goal);
  const facing = steer(mover, goal, direct);
  if (facing !== undefined) return { legs: [], facing, swerving: goal !== target || facing !== direct };
  const shift = sidestep(mover, goal, direct);
  return shift && { legs: [shift], swerving: true };
}

/** Impetus makes for the enemy, wheeling or edging round what stands in the way. */
export function pressingOn(mover: Mover, target: Mover): () => void {
  let plan: Plan | undefined;
  let thoughts = 0;
  let balked = false;

  return () => {
    if (mover.credit <= 0) return;
    if (!plan) {
      plan = ++thoughts > MOST_THOUGHTS ? undefined : planOf(mover, target, balked);
      mover.done = !plan;
      if (!plan) return;
    }
    if (plan.legs.length > 0) {
      if (!follow(mover, plan.legs) || (plan.legs.length === 0 && plan.facing === undefined))
        plan = undefined;
      return;
    }
    if (plan.facing !== undefined) mover.pivot(plan.facing);
    plan.facing = undefined;
    if (!plan.swerving && !bearsOn(mover, target) && distanceTo(target, mover) < mover.left + mover.pace)
      mover.pivot(bearing(mover, target));
    const obstacle = press(mover);
    const inTheWay = obstacle?.kind === 'piece' ? obstacle.piece : null;
    // It follows a friend who is marching on, until it has lost a good part of its move by doing so.
    const waits = inTheWay && !inTheWay.done && (balked || mover.credit < mover.pace * PATIENCE);
    if (!obstacle || waits) return;
    balked ||= inTheWay !== null && !mover.isEnemy(inTheWay);
    plan = undefined;
  };
}
