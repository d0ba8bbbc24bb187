import { distanceTo, type Block } from '../space/block';
import { cellsOf, type Cells } from '../space/grid';
import { barriersOf, isBarred, keptByFooting, roofless, type Footing } from '../space/ground';
import { clamp, type Point } from '../space/pose';
import type { Table } from '../space/terrain';

/** Room beyond this many inches makes no difference to any unit. */
const AMPLE = 8;
/** The squares' centres seldom lie in the very middle of a gap. */
const TOLERANCE = 0.6;
/** With less than this, a step from square to square could jump a barrier. */
const NARROWEST = 0.55;

/** For each one-inch square, how far its centre is from the nearest barrier or table edge. */
function surveyRoom(table: Table, footing: Footing): Float32Array {
  const [columns, rows] = [Math.floor(table.width), Math.floor(table.depth)];
  const room = Float32Array.from({ length: columns * rows }, (_, square) => {
    const [x, y] = [(square % columns) + 0.5, Math.floor(square / columns) + 0.5];
    return Math.min(AMPLE, x, y, table.width - x, table.depth - y);
  });
  for (const line of barriersOf(table, footing)) {
    const reach = Math.ceil(line.halfDepth + AMPLE);
    const [column, row] = [Math.floor(line.x), Math.floor(line.y)];
    for (let y = Math.max(0, row - reach); y < Math.min(rows, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x < Math.min(columns, column + reach); x++) {
        const [dx, dy] = [x + 0.5 - line.x, y + 0.5 - line.y];
        const along = clamp(dx * line.along.x + dy * line.along.y, -line.halfDepth, line.halfDepth);
        const gap = Math.hypot(dx - along * line.along.x, dy - along * line.along.y);
        room[y * columns + x] = Math.min(room[y * columns + x] ?? 0, gap);
      }
    }
  }
  return room;
}

const roomOn = keptByFooting(surveyRoom);

const openCells = keptByFooting((table, footing): boolean[] =>
  table.grid ? cellsOf(table.grid).centres.map((at) => !isBarred(table, at, footing)) : [],
);

/** A unit has come to a goal when the goal is in its cell or the next. */
function canStep(
  cells: Cells,
  open: readonly boolean[],
  unit: Block,
  isGoal: (point: Point) => boolean,
): boolean {
  const reached = new Set([cells.at(unit)]);
  for (const cell of reached)
    for (const next of cells.neighbours[cell] ?? []) {
      if (isGoal(cells.centreOf(next))) return true;
      if (open[next]) reached.add(next);
    }
  return false;
}

/**
 * Whether a unit could march, front first, to ground that `isGoal` accepts. Other units are not reckoned with.
 * `isGoal` is told how far the unit's centre keeps from a barrier.
 */
export function canReach(
  table: Table,
  unit: Block,
  footing: Footing,
  isGoal: (point: Point, berth: number) => boolean,
): boolean {
  if (table.grid) return canStep(cellsOf(table.grid), openCells(table, footing), unit, (at) => isGoal(at, 0));
  // A door is too narrow for the squares, so a man alone is judged as if there were no rooms.
  const room = footing === 'alone' ? roomOn(roofless(table), 'any') : roomOn(table, footing);
  const columns = Math.floor(table.width);
  const berth = clamp(unit.width / 2 - TOLERANCE, NARROWEST, AMPLE);
  const seen = new Uint8Array(room.length);
  const open = [Math.floor(unit.y) * columns + Math.floor(unit.x)];
  for (const square of open) {
    const [x, y] = [square % columns, Math.floor(square / columns)];
    const centre = { x: x + 0.5, y: y + 0.5 };
    if (isGoal(centre, berth)) return true;
    // A wide unit may begin with its back to a wall, and must be let out from there.
    const needed = distanceTo(unit, centre) < berth ? NARROWEST : berth;
    for (const next of [
      square - columns,
      square + columns,
      x > 0 ? square - 1 : -1,
      x < columns - 1 ? square + 1 : -1,
    ]) {
      if (seen[next] !== 0 || (room[next] ?? 0) < needed) continue;
      seen[next] = 1;
      open.push(next);
    }
  }
  return false;
}
