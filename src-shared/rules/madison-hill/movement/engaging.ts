import { best } from '../../../core/totals';
import { blockAt, boxesOverlap, boxOf, distanceTo, lineBox, slideUntil } from '../../../field/block';
import { barriersOf } from '../../../field/ground';
import { bearing, distance, headingOf, poseOf, shifted, towards, type Point } from '../../../field/pose';
import { waypoint } from '../../../field/routes';
import { sweep, type Obstacle } from '../../../field/sweep';
import type { Mover } from './mover';

/** Turns away from the direct line that a regiment will try, to get round something. */
const SWERVES = [15, -15, 30, -30, 50, -50, 75, -75];
/** The furthest that it will think of edging sideways. */
const SIDESTEP = 12;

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

function isInTheWay(mover: Mover, obstacle: Obstacle<Mover> | null): boolean {
  return obstacle !== null && !(obstacle.kind === 'piece' && mover.isEnemy(obstacle.piece));
}

/** How far it could go from a pose before something that will not move stops it. Reaching an enemy counts as all the way. */
function runFrom(mover: Mover, at: Point, facing: number, limit: number): number {
  const solid = mover.around.pieces.filter((other) => other.done || mover.isEnemy(other));
  const block = blockAt(mover, { x: at.x, y: at.y, facing });
  const { inches, obstacle } = sweep({ ...mover.around, solid }, block, facing, limit);
  return isInTheWay(mover, obstacle) ? inches : limit;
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

/** The shortest shift, to either side or else back, after which it could go on or turn. */
function sidestep(mover: Mover, direct: number): { heading: number; inches: number } | undefined {
  const ways = [90, -90, 180].map((turn) => {
    const heading = (mover.facing + turn + 360) % 360;
    return { heading, back: turn === 180, room: sweep(mover.around, mover, heading, SIDESTEP).inches };
  });
  for (let inches = 1; inches <= SIDESTEP; inches++) {
    for (const { heading, back, room } of ways) {
      if (inches > room) continue;
      const at = shifted(mover, heading, inches);
      const free = (facing: number): boolean => runFrom(mover, at, facing, mover.pace) >= mover.pace;
      const ahead = !back && Math.abs(((mover.facing - direct + 540) % 360) - 180) < 75 && free(mover.facing);
      if (ahead || (mover.fits({ ...at, facing: direct }) && free(direct))) return { heading, inches };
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

/** Impetus makes for the enemy, wheeling or edging round what stands in the way. */
export function pressingOn(mover: Mover, target: Mover): () => void {
  let shift: { heading: number; inches: number } | undefined;
  let swerving = false;
  let thoughts = 0;
  let rethink = true;

  return () => {
    if (mover.credit <= 0) return;
    if (rethink) {
      rethink = false;
      const goal = goalOf(mover, target);
      const direct = goal === target && bearsOn(mover, target) ? mover.facing : bearing(mover, goal);
      const facing = steer(mover, goal, direct);
      swerving = goal !== target || facing !== direct;
      if (facing === undefined) shift = sidestep(mover, direct);
      else mover.pivot(facing);
      mover.done = ++thoughts > 3 || (facing === undefined && !shift);
      if (mover.done) return;
    }
    if (shift) {
      const from = { x: mover.x, y: mover.y };
      const stopped = mover.advance(shift.heading, shift.inches, 2);
      shift.inches -= distance(from, mover);
      if (stopped || shift.inches < 0.05) [shift, rethink] = [undefined, true];
      return;
    }
    if (!swerving && !bearsOn(mover, target) && distanceTo(target, mover) < mover.left + mover.pace)
      mover.pivot(bearing(mover, target));
    const obstacle = press(mover);
    rethink = obstacle !== null && (obstacle.kind !== 'piece' || obstacle.piece.done);
  };
}
