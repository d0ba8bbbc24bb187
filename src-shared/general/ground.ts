// A real table as a grid of zones. Columns are lettered from the player's left, and rows numbered from his own edge.
import { z } from 'zod';
import { seededDice } from '../core/dice/dice';
import { Refused } from '../core/refusal';
import { nameKey } from '../core/words';

export const ZONE_TERRAINS = [
  'open',
  'wood',
  'hill',
  'village',
  'fields',
  'rough',
  'marsh',
  'stream',
  'ruins',
] as const;
export type ZoneTerrain = (typeof ZONE_TERRAINS)[number];

export const TERRAIN_NOUNS: Record<ZoneTerrain, string> = {
  open: 'open ground',
  wood: 'wood',
  hill: 'hill',
  village: 'village',
  fields: 'walled fields',
  rough: 'broken ground',
  marsh: 'marsh',
  stream: 'stream',
  ruins: 'ruins',
};

/** The fewest and the most columns, or rows. */
export const [FEWEST_ZONES, MOST_ZONES] = [2, 5];
const count = z.int().min(FEWEST_ZONES).max(MOST_ZONES);

export const groundSchema = z
  .object({
    columns: count,
    rows: count,
    /** Row by row, from A1. */
    terrain: z.array(z.enum(ZONE_TERRAINS)),
  })
  .refine(({ columns, rows, terrain }) => terrain.length === columns * rows, 'each zone needs its terrain');
export type Ground = z.infer<typeof groundSchema>;

export const zoneSchema = z
  .string()
  .regex(/^[A-E][1-5]$/, 'a zone is written as a letter and a number, such as B2');
/** "B2". */
export type Zone = string;

/** Both count from 0. */
export function zoneAt(column: number, row: number): Zone {
  return `${String.fromCharCode(65 + column)}${row + 1}`;
}

export function columnOf(zone: Zone): number {
  return zone.charCodeAt(0) - 65;
}

export function rowOf(zone: Zone): number {
  return Number(zone[1]) - 1;
}

export function zonesOf({ columns, rows }: Ground): Zone[] {
  return Array.from({ length: columns * rows }, (_, at) => zoneAt(at % columns, Math.floor(at / columns)));
}

export function terrainOf(ground: Ground, zone: Zone): ZoneTerrain {
  return ground.terrain[rowOf(zone) * ground.columns + columnOf(zone)] ?? 'open';
}

/** "the wood at A2". */
export function placeName(ground: Ground, zone: Zone): string {
  return `the ${TERRAIN_NOUNS[terrainOf(ground, zone)]} at ${zone}`;
}

/** Zones that touch at a corner are one step apart. */
export function stepsBetween(from: Zone, to: Zone): number {
  return Math.max(Math.abs(columnOf(from) - columnOf(to)), Math.abs(rowOf(from) - rowOf(to)));
}

/** Counts a diagonal step as a little longer than a straight one. */
export function wayBetween(from: Zone, to: Zone): number {
  return Math.hypot(columnOf(from) - columnOf(to), rowOf(from) - rowOf(to));
}

export function zonesAround(ground: Ground, zone: Zone): Zone[] {
  return zonesOf(ground).filter((other) => stepsBetween(zone, other) === 1);
}

export function givesCover(terrain: ZoneTerrain): boolean {
  return ['wood', 'village', 'fields', 'ruins'].includes(terrain);
}

/** For horses, wheels and tracks. */
export function isBadGoing(terrain: ZoneTerrain): boolean {
  return givesCover(terrain) || terrain === 'rough' || terrain === 'marsh';
}

/** How much a zone is worth holding, from 0 to 3. */
export function worthOfZone(ground: Ground, zone: Zone): number {
  const worths: Partial<Record<ZoneTerrain, number>> = { village: 3, hill: 3, ruins: 2, fields: 2, wood: 1 };
  return worths[terrainOf(ground, zone)] ?? 0;
}

/** "B2", or in words from where the player sits: "near left", "centre" or "far right". */
export function zoneNamed(ground: Ground, name: string): Zone {
  const { columns, rows } = ground;
  const said = nameKey(name).replaceAll('center', 'centre').replace(/[-_]/g, ' ');
  const [, depth, side] =
    /^(?:(near|middle|centre|far)(?: |$))?(left|centre|middle|right)?$/.exec(said) ?? [];
  const place = (word: string | undefined, of: number): number =>
    word === 'near' || word === 'left'
      ? 0
      : word === 'far' || word === 'right'
        ? of - 1
        : Math.floor((of - 1) / 2);
  const zone = (depth ?? side) ? zoneAt(place(side, columns), place(depth, rows)) : said.toUpperCase();
  if (zonesOf(ground).includes(zone)) return zone;
  throw new Refused(
    'no-such-zone',
    `There is no zone "${name}". They run from A1, at your near left, to ${zoneAt(columns - 1, rows - 1)}, at your far right.`,
  );
}

const PACK: readonly ZoneTerrain[] = [
  'wood',
  'wood',
  'hill',
  'hill',
  'village',
  'fields',
  'rough',
  'marsh',
  'ruins',
];

/** Terrain on about half of the zones, dealt from a pack. One table in five has a stream across it. */
export function dealtGround(columns: number, rows: number, seed: string): Ground {
  const dice = seededDice(`${seed} ground`);
  const terrain = Array.from({ length: columns * rows }, (): ZoneTerrain => 'open');
  const hasStream = rows > 2 && dice.pick([true, false, false, false, false]);
  const middle = Math.floor(rows / 2) * columns;
  if (hasStream) terrain.fill('stream', middle, middle + columns);
  const free = dice.shuffle([...terrain.keys()].filter((at) => terrain[at] === 'open'));
  const pack = [...dice.shuffle(PACK), ...dice.shuffle(PACK)];
  free.slice(0, Math.ceil(free.length / 2)).forEach((at, card) => (terrain[at] = pack[card] ?? 'open'));
  return { columns, rows, terrain };
}
