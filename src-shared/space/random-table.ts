import { CELL, rowZonesOf, type Grid } from './grid';
import { patch, plot, ribbon } from './outlines';
import { sightLinesOf, type OwnTerrain } from './own-terrain';
import type { Area } from './polygon';
import { bearing, distance, roundInches, towards, type Point } from './pose';
import { randomCells } from './random-cells';
import { randomPatches } from './random-patches';
import { room } from './rooms';
import { scatter, type Scatter } from './scatter';
import { isInSight } from './sight';
import type { Feature, Table, TerrainKind } from './terrain';

export interface TableSize {
  width: number;
  depth: number;
  zoneDepth: number;
  /** For single men, who want houses to enter and cover everywhere, their zones included. */
  close?: boolean;
  cloth?: Table['cloth'];
  /** `width` and `depth` are then those of `sizeOfGrid`, and `zoneDepth` is `CELL` for each row of a zone. */
  grid?: Grid;
  /** In a game with terrain of its own: the only kinds that are laid, and those of them that it closes to any troops. */
  ownTerrain?: OwnTerrain;
}

export interface RandomTable {
  /** A place name, such as "Raven Moor". */
  name: string;
  table: Table;
  zones: Record<'north' | 'south', Area>;
}

type Piece =
  Exclude<TerrainKind, 'door' | 'window' | 'river' | 'ford' | 'bridge' | 'road'> | 'farm' | 'wooded hill';

export const GROUNDS = ['farmland', 'hills', 'forest', 'moor', 'fen', 'vale', 'river'] as const;
export type Ground = (typeof GROUNDS)[number];

interface Country {
  suffixes: readonly string[];
  /** Tried in order. Each is laid twice, once for each side. */
  pieces: readonly Piece[];
  road: number;
  water?: 'across' | 'corners';
}

/** In the order of `GROUNDS`. */
// prettier-ignore
const COUNTRIES: readonly Country[] = [
  { suffixes: ['Fields', 'Cross', 'Green'], pieces: ['farm', 'wood', 'wall', 'hill', 'rough', 'wall'], road: 1 },
  { suffixes: ['Down', 'Ridge', 'Heights'], pieces: ['hill', 'wooded hill', 'rough', 'ruin', 'hill', 'rough'], road: 0.5 },
  { suffixes: ['Wood', 'Chase', 'Glade'], pieces: ['wood', 'wood', 'hill', 'rough', 'wood', 'ruin'], road: 0.7 },
  { suffixes: ['Moor', 'Heath', 'Waste'], pieces: ['hill', 'ruin', 'rough', 'marsh', 'rough', 'wood'], road: 0.3 },
  { suffixes: ['Fen', 'Mere', 'Brook'], pieces: ['marsh', 'wood', 'hill', 'building', 'marsh', 'rough'], road: 0.6, water: 'corners' },
  { suffixes: ['Vale', 'Meadows', 'Mill'], pieces: ['farm', 'hill', 'wood', 'rough', 'wall'], road: 0.8, water: 'corners' },
  { suffixes: ['Bridge', 'Fords', 'Water'], pieces: ['wood', 'hill', 'marsh', 'rough', 'ruin'], road: 1, water: 'across' },
];
/** A table of this width has room for more. */
const WIDE = 60;
const EXTRAS: readonly Piece[] = ['wood', 'building', 'wall'];
const CLOSE: readonly Piece[] = ['room', 'wall', 'wall', 'wall', 'wall', 'wall', 'rough', 'wall', 'wall'];

/** For a grid whose game says nothing of terrain. */
const PLAIN_TERRAIN: OwnTerrain = {
  names: { hill: 'hill', wood: 'wood', rough: 'rough', road: 'road', building: 'building' },
  closed: ['building'],
  crossings: [],
};

const PREFIXES = 'Raven Ash Heron Kings Thorn Gallows Wolf Elder Barrow Hart Cold Amber Crow Long'.split(' ');

/** The least share of the sight lines between the two fronts that stays open. */
export const OPEN_SIGHT = 0.6;
const ZONE_MARGIN = 2;
/** The open ground kept along a road, which is wide enough for chariots. */
const LANE = 4;
const TRIES = 60;

/** A table half laid. `taken` are the circles that the next piece must keep out of. */
interface Layout extends TableSize {
  chance: Scatter;
  terrain: Feature[];
  taken: (Point & { radius: number })[];
}

export function zonesOf({ width, depth, zoneDepth, grid }: TableSize): RandomTable['zones'] {
  if (grid) return rowZonesOf(grid, Math.round(zoneDepth / CELL));
  const zone = { x: ZONE_MARGIN, width: width - 2 * ZONE_MARGIN, depth: zoneDepth };
  return { north: { ...zone, y: 0 }, south: { ...zone, y: depth - zoneDepth } };
}

/** The share of lines from one army's front to the other's that no terrain cuts. */
export function openSight(table: Table, zoneDepth: number): number {
  const lines = sightLinesOf(table.width, zoneDepth, table.depth - zoneDepth);
  return lines.filter(([south, north]) => isInSight(table, south, north, [])).length / lines.length;
}

function opposite({ width, depth }: TableSize, { x, y }: Point): Point {
  return { x: roundInches(width - x), y: roundInches(depth - y) };
}

function twins(layout: Layout, features: readonly Feature[]): Feature[] {
  const turned = features.map((it) => ({
    ...it,
    outline: it.outline.map((point) => opposite(layout, point)),
  }));
  return [...features, ...turned];
}

/** A road or a river, along a curve that is given for shares of the way from -1 to 1. */
function band(layout: Layout, kind: TerrainKind, width: number, curve: (share: number) => Point): Feature {
  const along = (steps: number): Point[] =>
    Array.from({ length: 2 * steps + 1 }, (_, step) => curve(step / steps - 1));
  for (const point of along(24))
    layout.taken.push(
      ...[point, opposite(layout, point)].map((at) => ({
        ...at,
        radius: (kind === 'road' ? LANE : width) / 2,
      })),
    );
  return { kind, outline: ribbon(width, ...along(4).map(({ x, y }): [number, number] => [x, y])) };
}

function traceRoad(layout: Layout, straight: boolean): Feature {
  const { width, depth, chance } = layout;
  const [lean, bend] = [chance.between(-0.25, 0.25) * width, chance.between(-0.06, 0.06) * width];
  return band(layout, 'road', 2.2, (share) => ({
    x: width / 2 + (straight ? 0.6 * lean * share ** 3 : lean * share + bend * Math.sin(share * Math.PI)),
    y: depth / 2 + (depth / 2 + 0.8) * share,
  }));
}

/** A river between the armies. Most of it can be forded, so that it shapes a battle and does not stop one. */
function layRiver(layout: Layout): void {
  const { width, depth, chance } = layout;
  const [lean, bend] = [chance.between(-0.06, 0.06) * depth, chance.between(-0.025, 0.025) * depth];
  const course = (share: number): Point => ({
    x: (width / 2) * (1 + share),
    y: depth / 2 + lean * share ** 3 + bend * Math.sin(share * Math.PI) * Math.abs(share),
  });
  const { x, y } = course(0.4);
  const ford = plot(x, y, width * 0.25, 4, bearing(course(0.2), course(0.6)) - 90);
  layout.terrain.push(
    band(layout, 'river', 1.8, course),
    ...twins(layout, [{ kind: 'ford', outline: ford }]),
    { kind: 'bridge', outline: plot(width / 2, depth / 2, Math.max(5, width * 0.11), 3.2) },
  );
}

/** A stream that loops in from each flank, clear of the ground between the armies. */
function layStreams(layout: Layout): void {
  const { width, depth, zoneDepth, chance } = layout;
  const [reach, span] = [chance.between(0.07, 0.11) * width, (depth / 2 - zoneDepth - 1.5) * 0.9];
  const skew = chance.between(-0.3, 0.3);
  const stream = band(layout, 'river', 1.6, (share) => ({
    x: reach * Math.cos((share * Math.PI) / 2) * (1 + skew * share) - 0.8,
    y: depth / 2 + span * share,
  }));
  layout.terrain.push(...twins(layout, [stream]));
}

function featuresOf(piece: Piece, at: Point, radius: number, chance: Scatter): Feature[] {
  const { x, y } = at;
  const tilt = Math.round(chance.between(-25, 25));
  const oval = (share: number): Point[] =>
    patch(x, y, 2 * radius * share, radius * share * chance.between(1.25, 1.7));
  if (piece === 'wall') return [{ kind: piece, outline: plot(x, y, 2 * radius, 0.5, tilt / 2) }];
  if (piece === 'room') return room(x, y, 5, 4, chance.pick(['wdww', 'dww-', 'wwdw']));
  if (piece === 'building' || piece === 'ruin')
    return [{ kind: piece, outline: plot(x, y, 1.6 * radius, 1.2 * radius, tilt) }];
  if (piece === 'wooded hill')
    return [
      { kind: 'hill', outline: oval(1) },
      { kind: 'wood', outline: oval(0.5) },
    ];
  if (piece !== 'farm') return [{ kind: piece, outline: oval(1) }];
  const [house, barn, yard] = [
    towards(at, tilt - 70, 1.5),
    towards(at, tilt + 80, 2),
    towards(at, tilt + 180, 2.2),
  ];
  return [
    { kind: 'building', outline: plot(house.x, house.y, 3.2, 2.3, tilt) },
    { kind: 'building', outline: plot(barn.x, barn.y, 1.9, 2.7, tilt) },
    { kind: 'wall', outline: plot(yard.x, yard.y, 5.5, 0.5, tilt) },
  ];
}

/** Half the width of a piece on a table 48 inches wide. */
const RADII: Record<Piece, [least: number, most: number]> = {
  hill: [4.5, 6.5],
  'wooded hill': [4.5, 6],
  wood: [3, 4.5],
  rough: [2.5, 3.8],
  marsh: [2.5, 3.6],
  wall: [2.5, 4],
  ruin: [2, 2.6],
  building: [1.6, 2],
  farm: [3.6, 3.6],
  room: [3.6, 3.6],
};

function layPiece(layout: Layout, piece: Piece): void {
  const { width, depth, zoneDepth, chance, taken } = layout;
  const built = piece === 'farm' || piece === 'building' || piece === 'room';
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const scale = built ? 1 : Math.sqrt(width / 48) * (1 - (0.3 * attempt) / TRIES);
    const radius = chance.between(...RADII[piece]) * scale;
    // Only a bare hill may reach into a zone, and buildings keep to the flanks, where they bar nobody's way.
    const low = layout.close && (piece === 'wall' || piece === 'rough');
    const top = low ? 2.5 : piece === 'hill' ? radius : zoneDepth + radius + 0.5;
    const right = built && !layout.close ? width * 0.24 : width / 2;
    if (top > depth / 2 || radius * 1.1 > right) continue;
    const at = { x: chance.between(radius * 1.1, right), y: chance.between(top, depth - top) };
    const twin = { ...opposite(layout, at), radius };
    if ([...taken, twin].some((other) => distance(at, other) < radius + other.radius + 0.4)) continue;
    const terrain = [...layout.terrain, ...twins(layout, featuresOf(piece, at, radius, chance))];
    if (!layout.close && openSight({ width, depth, terrain }, zoneDepth) < OPEN_SIGHT) continue;
    layout.terrain = terrain;
    taken.push({ ...at, radius }, twin);
    return;
  }
}

function usualTerrainOf(size: TableSize, country: Country, chance: Scatter): Feature[] {
  const layout: Layout = { ...size, chance, terrain: [], taken: [] };
  const roomy = size.depth - 2 * size.zoneDepth >= 14;
  const water = roomy ? country.water : undefined;
  // Where there is no road, its way is kept open all the same.
  const road = traceRoad(layout, water === 'across');
  if (chance.chance(country.road)) layout.terrain.push(road);
  if (water === 'across') layRiver(layout);
  if (water === 'corners') layStreams(layout);
  for (const piece of [
    ...(size.close ? CLOSE.slice(0, 2) : []),
    ...country.pieces,
    ...(size.close ? CLOSE.slice(2) : size.width >= WIDE ? EXTRAS : []),
  ])
    layPiece(layout, piece);
  return layout.terrain;
}

function ownTerrainOf(size: TableSize, { pieces, water }: Country, chance: Scatter): Feature[] {
  const { grid, zoneDepth, ownTerrain = PLAIN_TERRAIN } = size;
  const favoured = [...pieces, ...(water === 'across' ? ['river'] : [])];
  return grid
    ? randomCells(grid, Math.round(zoneDepth / CELL), ownTerrain, chance, favoured)
    : randomPatches(size, ownTerrain, chance, favoured);
}

/**
 * A table that is the same from either long edge, since every feature has its twin half a turn about the centre.
 * Unless it is close, nothing but hills and roads lies in the zones, and open ground joins them. One seed always gives one table.
 */
export function randomTable(seed: string, size: TableSize, ground?: Ground): RandomTable {
  const chance = scatter(`table ${seed}`);
  const country = (ground && COUNTRIES[GROUNDS.indexOf(ground)]) ?? chance.pick(COUNTRIES);
  const name = `${chance.pick(PREFIXES)} ${chance.pick(country.suffixes)}`;
  return {
    name,
    table: {
      width: size.width,
      depth: size.depth,
      terrain: ((size.grid ?? size.ownTerrain) ? ownTerrainOf : usualTerrainOf)(size, country, chance),
      ...(size.cloth && { cloth: size.cloth }),
      ...(size.grid && { grid: size.grid }),
    },
    zones: zonesOf(size),
  };
}
