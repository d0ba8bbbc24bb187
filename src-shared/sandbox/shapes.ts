import { best } from '../core/totals';
import { inches } from '../core/words';
import type { Block } from '../space/block';
import { patch, plot, ribbon } from '../space/outlines';
import { boundsOf, edgesOf, nearestOn, type Area, type Polygon } from '../space/polygon';
import { bearing, between, distance, pointFrom, pointOf, type Point } from '../space/pose';
import { isOpening, opening, OPENING } from '../space/rooms';
import type { Feature, Table, TerrainKind } from '../space/terrain';

/** How each kind of terrain is drawn, and its size when it is stamped. A line's `depth` is its width. */
export const STAMPS: Record<TerrainKind, { form: 'oval' | 'oblong' | 'line'; width: number; depth: number }> =
  {
    hill: { form: 'oval', width: 11, depth: 7.5 },
    wood: { form: 'oval', width: 7, depth: 6 },
    rough: { form: 'oval', width: 7, depth: 4.5 },
    marsh: { form: 'oval', width: 6, depth: 4.5 },
    river: { form: 'line', width: 16, depth: 2 },
    ford: { form: 'oblong', width: 8, depth: 4 },
    bridge: { form: 'oblong', width: 5.5, depth: 3.5 },
    road: { form: 'line', width: 16, depth: 2.2 },
    wall: { form: 'line', width: 8, depth: 0.5 },
    building: { form: 'oblong', width: 3.5, depth: 2.5 },
    ruin: { form: 'oblong', width: 4.5, depth: 3.5 },
    room: { form: 'oblong', width: 5, depth: 4 },
    door: { form: 'oblong', width: OPENING.door, depth: OPENING.depth },
    window: { form: 'oblong', width: OPENING.window, depth: OPENING.depth },
  };

/** A crossing that is stamped this near a bank is meant for that river. */
const CROSSING_REACH = 2;

export interface Course {
  points: Point[];
  width: number;
}

export function middleOf({ x, y, width, depth }: Area): Point {
  return { x: x + width / 2, y: y + depth / 2 };
}

export function blockOf(area: Area): Block {
  return { ...area, ...middleOf(area), facing: 0 };
}

/** The mean of its corners, which stays put when it is turned. */
export function centreOf(outline: Polygon): Point {
  const mean = (axis: 'x' | 'y'): number =>
    outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return { x: mean('x'), y: mean('y') };
}

export function cornersOfArea({ x, y, width, depth }: Area): Point[] {
  return plot(x + width / 2, y + depth / 2, width, depth);
}

/** Square inches. */
export function surfaceOf(outline: Polygon): number {
  return Math.abs(edgesOf(outline).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;
}

export function distanceToOutline(outline: Polygon, point: Point): number {
  return Math.min(...edgesOf(outline).map((edge) => distance(point, nearestOn(edge, point))));
}

export function sizeInWords({ width, depth, grid }: Pick<Table, 'width' | 'depth' | 'grid'>): string {
  return grid ? `${grid.columns} by ${grid.rows} ${grid.kind}` : `${inches(width)} by ${inches(depth)}`;
}

export function featureInWords({ kind, name }: Feature): string {
  return name ?? (kind === 'rough' ? 'the rough ground' : `the ${kind}`);
}

export function bandAlong({ points, width }: Course): Point[] {
  return ribbon(width, ...points.map(({ x, y }): [number, number] => [x, y]));
}

/** The line that a river, a road or a wall was drawn along, if its two banks are still an even width apart. */
export function courseOf({ kind, outline }: Feature): Course | null {
  if (STAMPS[kind].form !== 'line' || outline.length % 2 !== 0) return null;
  const banks = outline
    .slice(0, outline.length / 2)
    .map((point, index): [Point, Point] => [point, outline.at(-1 - index) ?? point]);
  const widths = banks.map(([a, b]) => distance(a, b));
  if (Math.max(...widths) - Math.min(...widths) > 0.05) return null;
  return {
    points: banks.map(([a, b]) => pointOf(between(a, b, 0.5))),
    width: Math.round((widths[0] ?? 0) * 10) / 10,
  };
}

/** A feature that fills an area. A line runs across it from west to east. */
export function stamped(kind: TerrainKind, area: Area): Point[] {
  const { x, y } = middleOf(area);
  const { form } = STAMPS[kind];
  if (form === 'oval') return patch(x, y, area.width, area.depth);
  return form === 'oblong'
    ? plot(x, y, area.width, area.depth)
    : ribbon(area.depth, [area.x, y], [x, y], [area.x + area.width, y]);
}

/** A feature of the usual size. A ford or a bridge that is put on a river lies square across it, and a door or a window goes in the nearest wall. */
export function stampAt(kind: TerrainKind, at: Point, terrain: readonly Feature[]): Point[] {
  const { width, depth } = STAMPS[kind];
  const walls = terrain.flatMap((it) => (it.kind === 'room' ? edgesOf(it.outline) : []));
  const wall = best(walls, (it) => -distance(at, nearestOn(it, at)));
  if (isOpening(kind) && wall && distance(at, nearestOn(wall, at)) < CROSSING_REACH)
    return opening(kind, nearestOn(wall, at), bearing(...wall)).outline;
  const river = terrain.find(
    (it) => it.kind === 'river' && distanceToOutline(it.outline, at) < CROSSING_REACH,
  );
  const course = (kind === 'ford' || kind === 'bridge') && river && courseOf(river);
  if (!course) return stamped(kind, { x: at.x - width / 2, y: at.y - depth / 2, width, depth });
  const [a, b] = edgesOf(course.points)
    .slice(0, -1)
    .reduce((best, reach) => (distanceToOutline(reach, at) < distanceToOutline(best, at) ? reach : best));
  const { x, y } = nearestOn([a, b], at);
  return plot(x, y, width, course.width + depth - STAMPS.river.depth, bearing(a, b) - 90);
}

export function turnedAbout(outline: Polygon, centre: Point, degrees: number): Point[] {
  const pivot = { ...centre, facing: degrees };
  return outline.map(({ x, y }) => pointOf(pointFrom(pivot, centre.y - y, x - centre.x)));
}

/** Stretched about its middle, to this extent across and down the table. */
export function stretchedTo(outline: Polygon, size: Partial<Pick<Area, 'width' | 'depth'>>): Point[] {
  const bounds = boundsOf(outline);
  const middle = middleOf(bounds);
  const factor = (way: 'width' | 'depth'): number =>
    bounds[way] > 0 ? (size[way] ?? bounds[way]) / bounds[way] : 1;
  return outline.map(({ x, y }) =>
    pointOf({
      x: middle.x + (x - middle.x) * factor('width'),
      y: middle.y + (y - middle.y) * factor('depth'),
    }),
  );
}
