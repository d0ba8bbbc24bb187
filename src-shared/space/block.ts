import type { Area } from './polygon';
import { between, clamp, distance, headingOf, pointFrom, seenFrom, type Point, type Pose } from './pose';

/** A formed unit's footprint, about its centre. */
export interface Block extends Pose {
  width: number;
  depth: number;
}

/** Rounding lets neighbours sink this far into each other, so anything less is touching and not overlapping. */
const SLACK = 0.03;

export function blockAt({ width, depth }: Pick<Block, 'width' | 'depth'>, { x, y, facing }: Pose): Block {
  return { x, y, facing, width, depth };
}

export function frontOf(block: Block): Point {
  return pointFrom(block, block.depth / 2, 0);
}

/** Clockwise from the front left. */
export function cornersOf(block: Block): Point[] {
  const ahead = block.depth / 2;
  const right = block.width / 2;
  return [
    pointFrom(block, ahead, -right),
    pointFrom(block, ahead, right),
    pointFrom(block, -ahead, right),
    pointFrom(block, -ahead, -right),
  ];
}

export function nearestPoint(block: Block, point: Point): Point {
  const { ahead, right } = seenFrom(block, point);
  const { width, depth } = block;
  return pointFrom(block, clamp(ahead, -depth / 2, depth / 2), clamp(right, -width / 2, width / 2));
}

export function distanceTo(block: Block, point: Point): number {
  return distance(point, nearestPoint(block, point));
}

export function radiusOf({ width, depth }: Block): number {
  return Math.sqrt(width * width + depth * depth) / 2;
}

/** A quick first test: blocks that are not near cannot be touching. */
export function areNear(a: Block, b: Block): boolean {
  const reach = (a.width + a.depth + b.width + b.depth) / 2;
  return Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < reach;
}

/** A quick look, which spares measuring: whether the gap between them is surely more than so many inches. */
export function isBeyond(a: Block, b: Block, inches: number): boolean {
  return distance(a, b) > inches + radiusOf(a) + radiusOf(b);
}

/** Half the block's extent across the table, and half its extent down it. */
export function spreadOf(block: Block): Point {
  const { x, y } = headingOf(block.facing);
  return {
    x: (Math.abs(x) * block.depth + Math.abs(y) * block.width) / 2,
    y: (Math.abs(y) * block.depth + Math.abs(x) * block.width) / 2,
  };
}

export function isWithin(block: Block, area: Area): boolean {
  const spread = spreadOf(block);
  return (
    block.x - spread.x >= area.x - SLACK &&
    block.y - spread.y >= area.y - SLACK &&
    block.x + spread.x <= area.x + area.width + SLACK &&
    block.y + spread.y <= area.y + area.depth + SLACK
  );
}

/** A rectangle at any angle, as the collision tests want it. A line is a box of no width. */
export interface Box extends Point {
  along: Point;
  halfWidth: number;
  halfDepth: number;
}

export function boxOf({ x, y, facing, width, depth }: Block): Box {
  return { x, y, along: headingOf(facing), halfWidth: width / 2, halfDepth: depth / 2 };
}

export function lineBox(from: Point, to: Point): Box {
  const length = distance(from, to);
  const { x, y } = between(from, to, 0.5);
  const along = length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : headingOf(0);
  return { x, y, along, halfWidth: 0, halfDepth: length / 2 };
}

function shadow({ along, halfWidth, halfDepth }: Box, x: number, y: number): number {
  return Math.abs(along.x * x + along.y * y) * halfDepth + Math.abs(along.x * y - along.y * x) * halfWidth;
}

function apartAlong(a: Box, b: Box, x: number, y: number): boolean {
  return Math.abs((b.x - a.x) * x + (b.y - a.y) * y) >= shadow(a, x, y) + shadow(b, x, y) - SLACK;
}

export function boxesOverlap(a: Box, b: Box): boolean {
  return !(
    apartAlong(a, b, a.along.x, a.along.y) ||
    apartAlong(a, b, -a.along.y, a.along.x) ||
    apartAlong(a, b, b.along.x, b.along.y) ||
    apartAlong(a, b, -b.along.y, b.along.x)
  );
}

export function overlaps(a: Block, b: Block): boolean {
  return areNear(a, b) && boxesOverlap(boxOf(a), boxOf(b));
}

/** How far a box slides before it strikes another; infinite if it passes by, grazes it or draws away. */
export function slideUntil(mover: Box, heading: Point, other: Box): number {
  let touches = 0;
  let enters = -Infinity;
  let leaves = Infinity;
  for (let axis = 0; axis < 4; axis++) {
    const { along } = axis < 2 ? mover : other;
    const x = axis % 2 === 0 ? along.x : -along.y;
    const y = axis % 2 === 0 ? along.y : along.x;
    const reach = shadow(mover, x, y) + shadow(other, x, y);
    const gap = (other.x - mover.x) * x + (other.y - mover.y) * y;
    const speed = heading.x * x + heading.y * y;
    const pace = Math.abs(speed);
    if (pace < 1e-9) {
      if (Math.abs(gap) >= reach - SLACK) return Infinity;
      continue;
    }
    touches = Math.max(touches, gap / speed - reach / pace);
    enters = Math.max(enters, gap / speed - (reach - SLACK) / pace);
    leaves = Math.min(leaves, gap / speed + (reach - SLACK) / pace);
    if (enters >= leaves || leaves <= SLACK) return Infinity;
  }
  return touches;
}

/** The square of the shortest way from any corner of one block to another. Searches call it most, so it makes no objects. */
function squaredCornerGap(from: Block, to: Block): number {
  const own = headingOf(from.facing);
  const { x: hx, y: hy } = headingOf(to.facing);
  const { x, y, width, depth } = from;
  const { x: toX, y: toY, width: toWidth, depth: toDepth } = to;
  let least = Infinity;
  for (let corner = 0; corner < 4; corner++) {
    const ahead = corner < 2 ? depth / 2 : -depth / 2;
    const right = corner % 2 === 0 ? width / 2 : -width / 2;
    const dx = x + ahead * own.x - right * own.y - toX;
    const dy = y + ahead * own.y + right * own.x - toY;
    const beyond = Math.abs(dx * hx + dy * hy) - toDepth / 2;
    const beside = Math.abs(dy * hx - dx * hy) - toWidth / 2;
    const squared = (beyond > 0 ? beyond * beyond : 0) + (beside > 0 ? beside * beside : 0);
    if (squared < least) least = squared;
  }
  return least;
}

/** The shortest way from one block to another that it does not overlap. */
export function gapBetween(a: Block, b: Block): number {
  return Math.sqrt(Math.min(squaredCornerGap(a, b), squaredCornerGap(b, a)));
}

/** Whether the gap between two blocks is at most so many inches, which for most pairs needs no measuring. */
export function areWithin(a: Block, b: Block, inches: number): boolean {
  const reach = inches + (a.width + a.depth + b.width + b.depth) / 2;
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= reach * reach && gapBetween(a, b) <= inches;
}
