import { sweep } from '../../../space/sweep';
import { bearing, distance, seenFrom, type Point } from '../../../space/pose';
import { hasFlanks } from '../rules/attacks';
import type { Course } from './courses';
import { detourToPlace, follow, type Leg } from './detour';
import type { Mover } from './mover';

type Going = Extract<Course, { kind: 'go' }>;

/** Within this many inches of its goal, a unit is there. */
const THERE = 0.05;
/** Ticks for which a regiment waits for room to wheel, before it shifts instead. */
const PATIENCE = 2;

/** Without turning, an inch sideways or backwards costs two. */
function costOfShift(mover: Mover, to: Point): number {
  const { ahead, right } = seenFrom(mover, to);
  return hasFlanks(mover.unit)
    ? Math.hypot(ahead < 0 ? 2 * ahead : ahead, 2 * right)
    : Math.hypot(ahead, right);
}

/** Takes a unit to a place: by a wheel, an advance and another wheel, or by a shift if that is cheaper. */
function goingDirectly(mover: Mover, course: Going): () => void {
  const { to, facing, straight } = course;
  const [heading, length] = [bearing(mover, to), distance(mover, to)];
  const start = { x: mover.x, y: mover.y };
  const turnAfter = (from: number): number => (facing === null ? 0 : mover.costOfPivot(from, facing));
  const byWheel = mover.costOfPivot(mover.facing, heading) + length + turnAfter(heading);
  const byShift = costOfShift(mover, to) + turnAfter(mover.facing);
  const shiftRate = straight || length < THERE ? 1 : costOfShift(mover, to) / length;
  let shifting = straight || (facing !== null && byShift < byWheel);
  let waited = 0;

  return () => {
    const toGo = length - distance(start, mover);
    if (toGo > THERE) {
      if (!shifting && !mover.pivot(heading)) {
        shifting = ++waited >= PATIENCE;
        return;
      }
      const obstacle = mover.advance(heading, toGo, shifting ? shiftRate : 1);
      if (obstacle?.kind === 'piece' && mover.mayEngage && mover.isEnemy(obstacle.piece))
        mover.done = mover.meet(obstacle.piece);
      if (mover.done || length - distance(start, mover) > THERE) return;
    }
    mover.done = facing === null || mover.pivot(facing);
  };
}

/** Takes a unit to a place, and round any friend who has halted in its way. */
export function going(mover: Mover, course: Going): () => void {
  let directly = goingDirectly(mover, course);
  let legs: Leg[] = [];
  let mayDetour = !course.straight;

  function isBalked(): boolean {
    const { obstacle } = sweep(mover.around, mover, bearing(mover, course.to), distance(mover, course.to));
    const friend = obstacle?.kind === 'piece' && !mover.isEnemy(obstacle.piece) ? obstacle.piece : null;
    // Credit that it has not been able to spend is time spent waiting.
    return friend !== null && (friend.done || mover.credit > mover.pace / 3);
  }

  return () => {
    if (mayDetour && isBalked()) {
      mayDetour = false;
      legs = detourToPlace(mover, course.to)?.legs ?? [];
    }
    if (legs.length === 0) return directly();
    if (!follow(mover, legs)) legs = [];
    if (legs.length === 0) directly = goingDirectly(mover, course);
  };
}
