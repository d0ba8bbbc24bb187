import { gapBetween, type Block } from '../../../space/block';
import { squareUp } from '../../../space/contact';
import { bearing, distance, poseOf, towards, type Point } from '../../../space/pose';
import { BACK_OFF, obstacleAt } from '../../../space/sweep';
import { SHUFFLE, type Mover } from './mover';

/** Through the air, landing as near the end of it as there is room. */
export function flyTo(mover: Mover, goal: Point, facing: number | null, reach: number): void {
  const heading = bearing(mover, goal);
  const length = distance(mover, goal);
  for (let inches = Math.min(length, reach); inches >= 0; inches -= 2 * BACK_OFF) {
    const pose = poseOf({
      ...towards(mover, heading, inches),
      facing: facing ?? (length > 0 ? heading : mover.facing),
    });
    if (!mover.fits(pose)) continue;
    mover.stepTo(pose);
    mover.spend(inches);
    return;
  }
}

export function flyOn(mover: Mover, target: Mover): void {
  const fits = (block: Block): boolean => !obstacleAt(mover.around, block);
  const inReach = gapBetween(mover, target) <= mover.credit;
  const pose = inReach && squareUp(mover, target, mover.arcOn(target), fits, SHUFFLE);
  if (!pose) return flyTo(mover, target, null, mover.credit);
  mover.stepTo(pose);
  mover.done = true;
}
