import { blockAt, boxesOverlap, boxOf, isWithin, radiusOf, slideUntil, spreadOf, type Block } from './block';
import { barrierRunsOf, isBarred, type Footing, type SlowGround } from './ground';
import { distance, headingOf, shifted, type Point, type Pose } from './pose';
import { areaOf, type Edge, type Table } from './terrain';

/** The table as one moving unit meets it. */
export interface Surroundings<Piece extends Block = Block> {
  table: Table;
  footing: Footing;
  isSlow?: SlowGround;
  /** Every other unit: none may be stood on. */
  pieces: readonly Piece[];
  /** Those that it cannot pass through either. */
  solid: readonly Piece[];
}

export type Obstacle<Piece> =
  { kind: 'piece'; piece: Piece } | { kind: 'ground' } | { kind: 'edge'; edge: Edge };

export interface Sweep<Piece> {
  inches: number;
  obstacle: Obstacle<Piece> | null;
}

function isNear(x: number, y: number, reach: number): boolean {
  return x * x + y * y < reach * reach;
}

/** What stops a block from standing where it is, if anything. */
export function obstacleAt<Piece extends Block>(
  { table, footing, pieces }: Surroundings<Piece>,
  block: Block,
): Obstacle<Piece> | null {
  if (!isWithin(block, areaOf(table))) return { kind: 'edge', edge: nearestEdge(table, block) };
  const box = boxOf(block);
  const radius = radiusOf(block);
  for (const piece of pieces)
    if (
      isNear(piece.x - box.x, piece.y - box.y, radius + (piece.width + piece.depth) / 2) &&
      boxesOverlap(box, boxOf(piece))
    )
      return { kind: 'piece', piece };
  if (table.terrain.length === 0) return null;
  for (const run of table.grid ? [] : barrierRunsOf(table, footing))
    if (
      isNear(run.x - box.x, run.y - box.y, radius + run.radius) &&
      run.lines.some((line) => boxesOverlap(box, line))
    )
      return { kind: 'ground' };
  return isBarred(table, block, footing) ? { kind: 'ground' } : null;
}

function nearestEdge(table: Table, { x, y }: Block): Edge {
  if (Math.min(x, table.width - x) < Math.min(y, table.depth - y))
    return x < table.width / 2 ? 'west' : 'east';
  return y < table.depth / 2 ? 'north' : 'south';
}

/** A quick first test, of whether a place so far across and down the table is within `reach` of a slide. */
function isNearLane(x: number, y: number, reach: number, heading: Point, inches: number): boolean {
  if (Math.abs(y * heading.x - x * heading.y) > reach) return false;
  const ahead = x * heading.x + y * heading.y;
  return ahead >= -reach && ahead <= inches + reach;
}

/** Slides a block, without turning it, for so many inches or until it meets something. */
export function sweep<Piece extends Block>(
  { table, footing, solid }: Surroundings<Piece>,
  block: Block,
  degrees: number,
  limit: number,
): Sweep<Piece> {
  const heading = headingOf(degrees);
  const box = boxOf(block);
  const radius = radiusOf(block);
  let inches = limit;
  let obstacle: Obstacle<Piece> | null = null;

  for (const piece of solid) {
    if (
      !isNearLane(piece.x - box.x, piece.y - box.y, radius + (piece.width + piece.depth) / 2, heading, inches)
    )
      continue;
    const until = slideUntil(box, heading, boxOf(piece));
    if (until > inches) continue;
    // Of two units met at once, it is the one more squarely in the way that is struck.
    const level = obstacle?.kind === 'piece' && inches - until < 1e-6 ? obstacle.piece : null;
    if (level && distance(block, level) <= distance(block, piece)) continue;
    inches = until;
    obstacle = { kind: 'piece', piece };
  }
  for (const run of barrierRunsOf(table, footing)) {
    if (!isNearLane(run.x - box.x, run.y - box.y, radius + run.radius, heading, inches)) continue;
    for (const line of run.lines) {
      const until = slideUntil(box, heading, line);
      if (until >= inches) continue;
      inches = until;
      obstacle = { kind: 'ground' };
    }
  }

  const spread = spreadOf(block);
  const across = ((heading.x > 0 ? table.width - block.x : block.x) - spread.x) / Math.abs(heading.x);
  const down = ((heading.y > 0 ? table.depth - block.y : block.y) - spread.y) / Math.abs(heading.y);
  if (heading.x !== 0 && across < inches) {
    inches = Math.max(0, across);
    obstacle = { kind: 'edge', edge: heading.x > 0 ? 'east' : 'west' };
  }
  if (heading.y !== 0 && down < inches) {
    inches = Math.max(0, down);
    obstacle = { kind: 'edge', edge: heading.y > 0 ? 'south' : 'north' };
  }
  return { inches, obstacle };
}

export interface ForcedMove<Piece> extends Sweep<Piece> {
  to: Pose;
}

/** The steps by which a move that would end on top of something is shortened. */
export const BACK_OFF = 0.25;

/**
 * A move that the unit has no say in. It stops at an obstacle, or short of a friend that it cannot pass right
 * through. An `edge` obstacle means that the rest of the move would take it off the table.
 */
export function forcedMove<Piece extends Block>(
  around: Surroundings<Piece>,
  block: Block,
  degrees: number,
  limit: number,
): ForcedMove<Piece> {
  const swept = sweep(around, block, degrees, limit);
  let { obstacle } = swept;
  for (let inches = swept.inches; inches > 0; inches -= BACK_OFF) {
    const to = shifted(block, degrees, inches);
    const inTheWay = obstacleAt(around, blockAt(block, to));
    if (!inTheWay) return { to, inches, obstacle };
    obstacle ??= inTheWay;
  }
  return { to: shifted(block, degrees, 0), inches: 0, obstacle };
}

/** The block turned on the spot if there is room, and otherwise as it stood. */
export function turnedIfRoom(around: Surroundings, block: Block, facing: number): Pose {
  const turned = { x: block.x, y: block.y, facing };
  return obstacleAt(around, blockAt(block, turned)) ? { ...turned, facing: block.facing } : turned;
}
