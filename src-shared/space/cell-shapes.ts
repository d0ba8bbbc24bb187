import { cellsOf, CELL, type Cells, type Grid } from './grid';
import { boundsOf, contains, edgesOf, type Polygon } from './polygon';
import { distance, type Point } from './pose';

/** Fewer than a feature may have. */
const MOST_CORNERS = 190;

/** The cells whose middles are in an outline. */
export function cellsIn(grid: Grid, outline: Polygon): number[] {
  const cells = cellsOf(grid);
  return cells.within(boundsOf(outline)).filter((cell) => contains(outline, cells.centreOf(cell)));
}

/** The neighbours that share a side with a cell, and not only a corner. */
export function besideOf(cells: Cells, cell: number): number[] {
  const middle = cells.centreOf(cell);
  return (cells.neighbours[cell] ?? []).filter(
    (other) => distance(middle, cells.centreOf(other)) < 1.1 * CELL,
  );
}

/** An unbroken run of cells from one to another, side to side and as straight as may be. */
export function runOf(cells: Cells, from: number, to: number): number[] {
  const [start, end] = [cells.centreOf(from), cells.centreOf(to)];
  const left = (cell: number): number => distance(cells.centreOf(cell), end);
  const astray = (cell: number): number => {
    const { x, y } = cells.centreOf(cell);
    return Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x));
  };
  const run = [from];
  for (let here = from; here !== to; run.push(here)) {
    const far = left(here);
    here = besideOf(cells, here)
      .filter((next) => left(next) < far - 0.02)
      .reduce((best, next) => (astray(next) < astray(best) ? next : best));
  }
  return run;
}

/** The same number for a corner whichever of its cells it was worked out from, however each was rounded. */
function keyOf({ x, y }: Point): number {
  return Math.round((2 * x) / CELL) * 1000 + Math.round((2 * Math.sqrt(3) * y) / CELL);
}

/** A ring of corners, in which each leads to the next. */
type Ring = Map<number, { at: Point; next: number }>;

/** Adds a cell to the ring if it meets it along one unbroken stretch, so that no hole or pinch is made. */
function grow(ring: Ring, corners: readonly Point[]): boolean {
  const sides = edgesOf(corners).map(([at, to]) => ({ at, key: keyOf(at), next: keyOf(to) }));
  const shared = sides.filter(({ key, next }) => ring.get(next)?.next === key);
  const touched = sides.filter(({ key }) => ring.has(key)).length;
  if (ring.size > 0 && (shared.length === 0 || touched !== shared.length + 1)) return false;
  for (const { next } of shared) ring.delete(next);
  for (const side of sides) if (!shared.includes(side)) ring.set(side.key, side);
  return true;
}

function cornersOf(ring: Ring): Point[] {
  const corners: Point[] = [];
  let [corner] = ring.values();
  for (; corner && corners.length < ring.size; corner = ring.get(corner.next)) corners.push(corner.at);
  return corners.filter((at, index) => {
    const [last = at, next = at] = [corners.at(index - 1), corners[(index + 1) % corners.length]];
    return (['x', 'y'] as const).every((axis) => last[axis] !== at[axis] || next[axis] !== at[axis]);
  });
}

/** Clockwise outlines that hold just these cells. There are several if the cells lie apart, ring a hole, or are very many. */
export function outlinesOf(
  grid: Grid,
  chosen: Iterable<number>,
  mostCorners: number = MOST_CORNERS,
): Point[][] {
  const cells = cellsOf(grid);
  const left = new Set(chosen);
  const outlines: Point[][] = [];
  while (left.size > 0) {
    const ring: Ring = new Map();
    const [first = 0] = left;
    const queue = [first];
    for (const cell of queue) {
      if (!left.has(cell) || ring.size > mostCorners || !grow(ring, cells.cornersOf(cell))) continue;
      left.delete(cell);
      queue.push(...besideOf(cells, cell));
    }
    outlines.push(cornersOf(ring));
  }
  return outlines;
}
