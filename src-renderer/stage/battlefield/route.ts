import { between, distance, turnBetween, type Pose } from '@shared/space/pose';

/** A turn of this many degrees takes as long as an inch of marching. */
const DEGREES_AN_INCH = 40;

/** The pose at some share of the way along a route. */
export function poseAlong(route: readonly [Pose, ...Pose[]], share: number): Pose {
  const legs = route.slice(1).map((to, index) => {
    const from = route[index] ?? to;
    const turn = turnBetween(from.facing, to.facing);
    return { from, to, turn, length: distance(from, to) + Math.abs(turn) / DEGREES_AN_INCH };
  });
  let left = share * legs.reduce((sum, { length }) => sum + length, 0);
  for (const { from, to, turn, length } of legs) {
    if (left < length)
      return { ...between(from, to, left / length), facing: from.facing + (turn * left) / length };
    left -= length;
  }
  return route.at(-1) ?? route[0];
}
