import { memoized } from '../core/memoized';
import { total } from '../core/totals';
import type { Block } from './block';
import type { Grid } from './grid';
import { boundsOf, contains, lengthInside, type Area } from './polygon';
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

const DIFFICULT: readonly TerrainKind[] = ['wood', 'rough', 'marsh', 'ford', 'wall', 'ruin'];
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

export function terrainAt(table: Table, { x, y }: Point): TerrainKind[] {
  const kinds: TerrainKind[] = [];
  for (const { feature, west, east, north, south } of boundedFeatures(table))
    if (x >= west && x <= east && y >= north && y <= south && contains(feature.outline, { x, y }))
      kinds.push(feature.kind);
  return kinds;
}

/** Formed troops cannot enter a room. A bridge or a ford opens a river, and a road clears difficult ground. */
export function goingOn(kinds: readonly TerrainKind[]): Going {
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
  return featuresNear(table, block, limit).flatMap(({ kind, outline }) =>
    lengthInside(outline, block, limit) > 0 ? [kind] : [],
  );
}

/** Whether a wall could shelter a block from any direction at all. */
export function isNearWall(table: Table, { x, y, depth }: Block): boolean {
  const lee = depth / 2 + LEE_OF_WALL;
  return featuresNear(table, { x: x - lee, y: y - lee }, { x: x + lee, y: y + lee }).some(
    ({ kind }) => kind === 'wall',
  );
}

/** In a wood or a ruin, or behind a wall. */
export function isSheltered(table: Table, block: Block, from: Point): boolean {
  return (
    terrainAt(table, block).some((kind) => SHELTERING.includes(kind)) ||
    terrainBefore(table, block, from).includes('wall')
  );
}

export function areaOf({ width, depth }: Table): Area {
  return { x: 0, y: 0, width, depth };
}

/** The facing of troops with this edge at their backs. */
export function facingFrom(edge: Edge): number {
  return (EDGES.indexOf(edge) * 90 + 180) % 360;
}
