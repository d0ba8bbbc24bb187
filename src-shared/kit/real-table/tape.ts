import type { Block } from '../../space/block';
import {
  bearing,
  distance,
  pointFrom,
  poseOf,
  seenFrom,
  towards,
  turnBetween,
  type Pose,
} from '../../space/pose';
import { TURN_STEP, type Viewpoint } from './viewpoint';

/** A move that can be made with a tape: whole marks, and turns in steps. */
export interface TapeMove {
  end: Pose;
  /** What is done, in order. None leaves the unit as it stands. */
  steps: string[];
  /** How much more trouble it is than a plain advance, counted as inches of error. */
  bother: number;
}

/** A move this near to another is the same one, since places are rounded. */
export const EXACT = 0.03;
const BOTHER = { pivot: 0.15, shift: 0.6 };

/** By how many inches a unit's corners are out, at one pose in place of another. */
export function errorOf(unit: Block, pose: Pose): number {
  return (
    distance(unit, pose) + (Math.abs(turnBetween(unit.facing, pose.facing)) * Math.PI * unit.width) / 360
  );
}

/** The whole numbers on either side of a value, and so many `more` each way. */
export function wholeNear(value: number, more: number = 0): number[] {
  const least = Math.floor(value + 1e-6) - more;
  return Array.from({ length: 2 + 2 * more }, (_, index) => least + index);
}

function turnsNear(from: number, to: number): number[] {
  return wholeNear(turnBetween(from, to) / TURN_STEP).map((steps) => turnBetween(0, steps * TURN_STEP));
}

function pivoted(seat: Viewpoint, move: TapeMove, degrees: number): TapeMove {
  if (degrees === 0) return move;
  const { end, steps, bother } = move;
  return {
    end: poseOf({ ...end, facing: end.facing + degrees }),
    steps: [...steps, seat.pivot(end.facing, degrees)],
    bother: bother + (steps.length > 0 ? BOTHER.pivot : 0),
  };
}

/** A pivot, and then straight ahead or straight back. */
function marches(seat: Viewpoint, still: TapeMove, to: Pose): TapeMove[] {
  const from = still.end;
  const lengths = wholeNear(distance(from, to) / seat.mark, 1).filter((marks) => marks > 0);
  return [0, 180].flatMap((astern) =>
    [...new Set([0, ...turnsNear(from.facing, bearing(from, to) + astern)])].flatMap((degrees) => {
      const { end, steps, bother } = pivoted(seat, still, degrees);
      return lengths.map((marks) => ({
        end: poseOf({ ...towards(end, end.facing + astern, marks * seat.mark), facing: end.facing }),
        steps: [...steps, `${astern ? 'move straight back' : 'advance'} ${seat.length(marks)}`],
        bother: bother + (astern && degrees ? BOTHER.pivot : 0),
      }));
    }),
  );
}

/** Along the table's edges, without turning. */
function shifts(seat: Viewpoint, from: Pose, to: Pose): TapeMove[] {
  const { facing } = seat.corner;
  const start = { x: from.x, y: from.y, facing };
  const { ahead, right } = seenFrom(start, to);
  const leg = (marks: number, heading: number): string[] =>
    marks === 0 ? [] : [`${seat.length(marks)} ${seat.way(marks > 0 ? heading : heading + 180)}`];
  return wholeNear(ahead / seat.mark, 1).flatMap((out) =>
    wholeNear(right / seat.mark, 1)
      .filter((along) => along !== 0 || out !== 0)
      .map((along) => ({
        end: poseOf({ ...pointFrom(start, out * seat.mark, along * seat.mark), facing: from.facing }),
        steps: [`move ${[...leg(out, facing), ...leg(along, facing + 90)].join(' and ')}`],
        bother: BOTHER.shift,
      })),
  );
}

/** The moves by tape that end near a pose. Nothing is said of the facing of a unit that acts `allRound`. */
export function tapeMoves(seat: Viewpoint, from: Pose, to: Pose, allRound: boolean): TapeMove[] {
  const still = {
    end: poseOf({ ...from, facing: allRound ? to.facing : from.facing }),
    steps: [],
    bother: 0,
  };
  if (allRound) return [still, ...shifts(seat, still.end, to).map((move) => ({ ...move, bother: 0 }))];
  return [still, ...marches(seat, still, to), ...shifts(seat, from, to)].flatMap((move) =>
    turnsNear(move.end.facing, to.facing).map((degrees) => pivoted(seat, move, degrees)),
  );
}
