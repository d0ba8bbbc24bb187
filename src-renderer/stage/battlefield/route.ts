import { distanceTo, type Block } from '@shared/space/block';
import { bearing, between, distance, towards, turnBetween, type Point, type Pose } from '@shared/space/pose';

/** A turn of this many degrees takes as long as an inch of marching. */
const DEGREES_AN_INCH = 40;

/** In pixels: a trail's least length, the room for its arrowhead, and the gap that it leaves before the piece. */
const TRAIL = { shortest: 22, head: 12, gap: 3 };

/**
 * The way that a piece came, cut off where it meets the piece or its label. A short move is drawn longer than it was,
 * so that it still shows.
 */
export function trailTo(piece: Block, label: Block, points: readonly Point[], zoom: number): Point[] {
  const gapAt = (point: Point): number => Math.min(distanceTo(piece, point), distanceTo(label, point)) * zoom;
  const outside = points.slice(0, points.findLastIndex((point) => gapAt(point) > TRAIL.head) + 1);
  const back = bearing(piece, outside.at(-1) ?? points[0] ?? piece);
  let tip: Point = piece;
  while (gapAt(tip) < TRAIL.gap) tip = towards(tip, back, 1 / zoom);
  const isLong = outside.some((point) => distance(point, tip) * zoom >= TRAIL.shortest);
  return [...(isLong ? outside : [towards(tip, back, TRAIL.shortest / zoom)]), tip];
}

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
