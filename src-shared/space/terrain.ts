import { memoized } from '../core/memoized';
import { total } from '../core/totals';
import { boxesOverlap, boxOf, lineBox, type Block } from './block';
import type { Grid } from './grid';
import { boundsOf, contains, edgesOf, lengthInside, type Area } from './polygon';
import { bearing, distance, towards, type Point } from './pose';

export const TERRAIN_KINDS = [
  'hill',
  'wood',
  'rough',
  'marsh',
  'river',
  'ford',
  'bridge',
  'road',
  'wall',
  'building',
  'ruin',
  'room',
  'door',
  'window',
] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

export interface Feature {
  kind: TerrainKind;
  name?: string;
  outline: Point[];
}

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

export const CLOTHS = ['grass', 'sand', 'space'] as const;

/** The table and what is on it. It never changes in play, so what is worked out from it is kept. */
export interface Table {
  width: number;
  depth: number;
  terrain: Feature[];
  /** How it looks, which changes no rule. Grass unless given. */
  cloth?: (typeof CLOTHS)[number];
  /** A cell has the terrain that its middle lies in. */
  grid?: Grid;
}

export type Going = 'open' | 'difficult' | 'impassable';

export const DIFFICULT: readonly TerrainKind[] = ['wood', 'rough', 'marsh', 'ford', 'wall', 'ruin'];
const SHELTERING: readonly TerrainKind[] = ['wood', 'ruin'];
/** How close behind a wall a unit must stand to be sheltered by it. */
const LEE_OF_WALL = 1.5;

/** Each feature with the edges of the rectangle round it. */
const boundedFeatures = memoized((table: Table) =>
  table.terrain.map((feature) => {
    const { x, y, width, depth } = boundsOf(feature.outline);
    return { feature, west: x, east: x + width, north: y, south: y + depth };
  }),
);

/** The features that a line might touch. */
export function featuresNear(table: Table, { x: ax, y: ay }: Point, { x: bx, y: by }: Point): Feature[] {
  const west = Math.min(ax, bx);
  const east = Math.max(ax, bx);
  const north = Math.min(ay, by);
  const south = Math.max(ay, by);
  const near: Feature[] = [];
  for (const it of boundedFeatures(table))
    if (east >= it.west && west <= it.east && south >= it.north && north <= it.south) near.push(it.feature);
  return near;
}

function terrainUnder(table: Table, point: Point): TerrainKind[] {
  return featuresNear(table, point, point)
    .filter(({ outline }) => contains(outline, point))
    .map(({ kind }) => kind);
}

/** The terrain all over a one-inch square, or null if an outline may cross it. */
function terrainOver(table: Table, x: number, y: number): TerrainKind[] | null {
  const square = boxOf({ x: x + 0.5, y: y + 0.5, facing: 0, width: 1.1, depth: 1.1 });
  const isClear = ([a, b]: [Point, Point]): boolean => !boxesOverlap(square, lineBox(a, b));
  const near = featuresNear(table, { x, y }, { x: x + 1, y: y + 1 });
  return near.every(({ outline }) => edgesOf(outline).every(isClear)) ? terrainUnder(table, { x, y }) : null;
}

const squaresOf = memoized(
  ({ width, depth }: Table) =>
    new Array<TerrainKind[] | null | undefined>(Math.ceil(width) * Math.ceil(depth)),
);

export function terrainAt(table: Table, { x, y }: Point): readonly TerrainKind[] {
  if (!(x >= 0 && y >= 0 && x < table.width && y < table.depth)) return terrainUnder(table, { x, y });
  const squares = squaresOf(table);
  const square = Math.floor(y) * Math.ceil(table.width) + Math.floor(x);
  let kinds = squares[square];
  if (kinds === undefined) kinds = squares[square] = terrainOver(table, Math.floor(x), Math.floor(y));
  return kinds ?? terrainUnder(table, { x, y });
}

/** Formed troops cannot enter a room. A bridge or a ford opens a river, and a road clears difficult ground. */
export function goingOn(kinds: readonly TerrainKind[]): Going {
  if (kinds.length === 0) return 'open';
  if (kinds.includes('building') || kinds.includes('room')) return 'impassable';
  if (kinds.includes('bridge')) return 'open';
  if (kinds.includes('river') && !kinds.includes('ford')) return 'impassable';
  if (kinds.includes('road')) return 'open';
  return kinds.some((kind) => DIFFICULT.includes(kind)) ? 'difficult' : 'open';
}

export function goingAt(table: Table, point: Point): Going {
  return goingOn(terrainAt(table, point));
}

/** Hills stack: one drawn on another is a level higher. */
export function heightAt(table: Table, point: Point): number {
  return total(terrainAt(table, point), (kind) => Number(kind === 'hill'));
}

/** The terrain that a block stands close behind, and that is nearer to it than to an attacker. */
export function terrainBefore(table: Table, block: Block, from: Point): TerrainKind[] {
  const lee = Math.min(block.depth / 2 + LEE_OF_WALL, distance(block, from) / 2);
  const limit = towards(block, bearing(block, from), lee);
  return featuresNear(table, block, limit)
    .filter(({ outline }) => lengthInside(outline, block, limit) > 0)
    .map(({ kind }) => kind);
}

const wallsOn = memoized((table: Table) =>
  boundedFeatures(table).filter(({ feature }) => feature.kind === 'wall'),
);

export function isBehindWall(table: Table, block: Block, from: Point): boolean {
  const { x, y, depth } = block;
  const lee = depth / 2 + LEE_OF_WALL;
  const isNear = wallsOn(table).some(
    ({ west, east, north, south }) =>
      x + lee >= west && x - lee <= east && y + lee >= north && y - lee <= south,
  );
  return isNear && terrainBefore(table, block, from).includes('wall');
}

/** In a wood or a ruin, or behind a wall. */
export function isSheltered(table: Table, block: Block, from: Point): boolean {
  return (
    terrainAt(table, block).some((kind) => SHELTERING.includes(kind)) || isBehindWall(table, block, from)
  );
}

export function areaOf({ width, depth }: Table): Area {
  return { x: 0, y: 0, width, depth };
}

/** The facing of troops with this edge at their backs. */
export function facingFrom(edge: Edge): number {
  return (EDGES.indexOf(edge) * 90 + 180) % 360;
}
