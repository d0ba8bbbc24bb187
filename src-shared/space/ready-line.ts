import { blockAt, isWithin, type Block } from './block';
import { inWholeCells } from './cell-spans';
import { cellsOf, type Cells } from './grid';
import type { Area } from './polygon';
import { clamp, pointFrom, poseOf, seenFrom, type Pose } from './pose';
import { obstacleAt, type Surroundings } from './sweep';
import { facingFrom, type Edge, type Table } from './terrain';

/** The room left between neighbours, enough for one of them to pivot. */
const INTERVAL = 0.75;
const SEARCH_STEP = 0.25;
const ENTRY_DEPTH = 4;
const ENTRY_WIDTH = 24;

/** On a grid it is enough that the middle of its cell is. */
export function isInZone({ grid }: Table, block: Block, zone: Area): boolean {
  return isWithin(grid ? blockAt({ width: 0, depth: 0 }, block) : block, zone);
}

/** The free cell that is nearest the front of the zone, and then its middle. */
function cellInLine(
  around: Surroundings,
  cells: Cells,
  size: Pick<Block, 'width' | 'depth'>,
  zone: Area,
  middle: Pose,
  wing: 1 | -1,
): Pose | null {
  const hand = cells.isMirrored && middle.facing === 180 ? -wing : wing;
  const places = cells.within(zone).map((cell) => {
    const { ahead, right } = seenFrom(middle, cells.centreOf(cell));
    return { cell, order: Math.abs(right - 0.1 * hand) - 1000 * Math.round(ahead / 0.5) };
  });
  for (const { cell } of places.sort((a, b) => a.order - b.order)) {
    const pose = cells.snapped({ ...cells.centreOf(cell), facing: middle.facing });
    if (!obstacleAt(around, blockAt(size, pose))) return pose;
  }
  return null;
}

/**
 * The next place in a line along the front of a zone: the nearest to its middle on the given wing (1 is the right),
 * else on the other wing, else further back. Null when the zone is full.
 */
export function placeInLine(
  around: Surroundings,
  size: Pick<Block, 'width' | 'depth'>,
  zone: Area,
  edge: Edge,
  wing: 1 | -1,
): Pose | null {
  const middle = { x: zone.x + zone.width / 2, y: zone.y + zone.depth / 2, facing: facingFrom(edge) };
  const { grid } = around.table;
  if (grid) return cellInLine(around, cellsOf(grid), size, zone, middle, wing);
  const sideways = edge === 'east' || edge === 'west';
  const front = ((sideways ? zone.width : zone.depth) - size.depth) / 2;
  const span = ((sideways ? zone.depth : zone.width) - size.width) / 2;

  // The line closes up only when it cannot be drawn up with intervals.
  for (const interval of [INTERVAL, 0]) {
    const spaced = { width: size.width + 2 * interval, depth: size.depth + 2 * interval };
    const pieces = around.pieces.map((piece) => ({
      ...blockAt(piece, piece),
      width: piece.width + spaced.width - size.width,
      depth: piece.depth + spaced.depth - size.depth,
    }));
    const roomy = { ...around, pieces };
    for (let ahead = front; ahead >= -front; ahead -= 2 * SEARCH_STEP) {
      for (const side of [wing, -wing]) {
        for (let out = (size.width + interval) / 2; out <= span + size.width; out += SEARCH_STEP) {
          const pose = poseOf({
            ...pointFrom(middle, ahead, side * Math.min(out, span)),
            facing: middle.facing,
          });
          const block = blockAt(size, pose);
          if (isWithin(block, zone) && !obstacleAt(roomy, block)) return pose;
        }
      }
    }
  }
  return null;
}

/** The strip of table on which reinforcements appear. It is deeper for a unit that needs it. */
export function entryZone(table: Table, edge: Edge, along: number | null, unitDepth: number = 0): Area {
  const deep = Math.max(ENTRY_DEPTH, unitDepth);
  const sideways = edge === 'east' || edge === 'west';
  const length = sideways ? table.depth : table.width;
  const width = Math.min(ENTRY_WIDTH, length);
  const start = clamp((along ?? length / 2) - width / 2, 0, length - width);
  const strip = sideways
    ? { x: edge === 'west' ? 0 : table.width - deep, y: start, width: deep, depth: width }
    : { x: start, y: edge === 'north' ? 0 : table.depth - deep, width, depth: deep };
  return inWholeCells(table, strip);
}
