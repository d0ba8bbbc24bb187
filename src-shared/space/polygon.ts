import { between, clamp, distance, type Point } from './pose';

export type Polygon = readonly Point[];

/** An upright rectangle, from its top left corner. */
export interface Area {
  x: number;
  y: number;
  width: number;
  depth: number;
}

export function edgesOf(polygon: Polygon): [Point, Point][] {
  return polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length] ?? point]);
}

export function boundsOf(points: Polygon): Area {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, depth: Math.max(...ys) - y };
}

export function contains(polygon: Polygon, { x, y }: Point): boolean {
  let inside = false;
  let last = polygon[polygon.length - 1];
  for (const next of polygon) {
    if (last && next.y > y !== last.y > y) {
      if (x < next.x + ((y - next.y) * (last.x - next.x)) / (last.y - next.y)) inside = !inside;
    }
    last = next;
  }
  return inside;
}

/** How far from `a` to `b`, as a share of the way, the line meets that from `c` to `d`. */
export function crossing(a: Point, b: Point, c: Point, d: Point): number | null {
  const across = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (Math.abs(across) < 1e-12) return null;
  const share = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / across;
  if (share < 0 || share > 1) return null;
  const other = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / across;
  return other >= 0 && other <= 1 ? share : null;
}

/** For a few numbers, this is several times quicker than `sort`. */
function insertInOrder(sorted: number[], value: number): void {
  let at = sorted.length;
  for (; at > 0 && (sorted[at - 1] ?? 0) > value; at--) sorted[at] = sorted[at - 1] ?? 0;
  sorted[at] = value;
}

/** A line cut wherever it meets an outline, so that each stretch lies wholly in or out of every polygon. */
export function stretches(a: Point, b: Point, polygons: readonly Polygon[]): Stretch[] {
  const { x, y } = a;
  const across = b.x - x;
  const down = b.y - y;
  const cuts = [1];
  for (const polygon of polygons) {
    let last = polygon[polygon.length - 1];
    if (!last) continue;
    let lastSide = (last.x - x) * down - (last.y - y) * across;
    for (const next of polygon) {
      // An edge whose ends lie well to the same side of the line cannot meet it.
      const side = (next.x - x) * down - (next.y - y) * across;
      const share = side * lastSide > 1e-6 ? null : crossing(a, b, last, next);
      if (share !== null) insertInOrder(cuts, share);
      last = next;
      lastSide = side;
    }
  }
  const found: Stretch[] = [];
  let from = 0;
  for (const to of cuts) {
    if (to - from > 1e-9) found.push({ from, to, middle: between(a, b, (from + to) / 2) });
    from = to;
  }
  return found;
}

/** Part of a line, in shares of its length. */
export interface Stretch {
  from: number;
  to: number;
  middle: Point;
}

/** The inches of a line that lie inside a polygon. */
export function lengthInside(polygon: Polygon, a: Point, b: Point): number {
  let share = 0;
  for (const { from, to, middle } of stretches(a, b, [polygon])) {
    if (contains(polygon, middle)) share += to - from;
  }
  return share * distance(a, b);
}

/** The point of a line that is nearest to another. */
export function nearestOn([a, b]: readonly [Point, Point], point: Point): Point {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
  return between(a, b, clamp(along || 0, 0, 1));
}
