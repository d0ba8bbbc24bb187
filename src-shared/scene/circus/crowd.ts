import type { Point } from '../../space/pose';
import { scatter, type Scatter } from '../../space/scatter';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { blot, group, linear, path, rect, type Shape } from '../shapes';
import { SHADOW, STANDS_DEPTH } from './theme';

export interface Seating {
  /** Where the first tier begins. */
  front: number;
  bench: string;
  /** Each block of seats favours one of these. */
  factions: readonly string[];
  everyday: readonly string[];
}

export const BAYS = 8;
const TIER = 13;
const AISLE = 16;
const HAIR = ['#2a1a10', '#4a2c18', '#1a1412', '#86592c', '#cfc6b8', '#c98f62'];

export type Spectator = Point & { cloth: string; hair: string; cheering: boolean };

export function spectator(place: Point, cloth: string, chance: Scatter): Spectator {
  return { ...place, cloth, hair: chance.pick(HAIR), cheering: chance.chance(0.22) };
}

function spectators(length: number, tiers: readonly number[], seating: Seating): Spectator[] {
  const chance = scatter('crowd');
  const bay = length / BAYS;
  const seats: Spectator[] = [];
  for (let block = 0; block < BAYS; block++) {
    const faction = seating.factions[block % seating.factions.length]!;
    for (const y of tiers) {
      for (let x = AISLE / 2 + 6; x < bay - AISLE / 2 - 4; x += chance.between(8.6, 11.4)) {
        if (chance.chance(0.07)) continue;
        const cloth = chance.chance(0.42) ? faction : chance.pick(seating.everyday);
        const place = { x: block * bay + x, y: y + TIER / 2 + chance.between(-1.2, 1.2) };
        seats.push(spectator(place, cloth, chance));
      }
    }
  }
  return seats;
}

/** Spectators are gathered by colour, so that two thousand of them are a few dozen shapes. */
export function throng(seats: readonly Spectator[]): Shape[] {
  const shoulders = { length: { x: 3.4, y: 0 } };
  const arms = seats
    .filter((seat) => seat.cheering)
    .flatMap(({ x, y }) => [
      { x: x - 3.6, y: y - 3.6 },
      { x: x + 3.6, y: y - 3.6 },
    ]);
  return [
    group([dabs(seats, 6.4, SHADOW, { ...shoulders, alpha: 0.42 })], { x: 1.3, y: 1.8 }),
    dabs(arms, 1.7, '#dba273', { length: { x: 0, y: 4.4 } }),
    ...[...new Set(seats.map((seat) => seat.cloth))].map((cloth) =>
      dabs(
        seats.filter((seat) => seat.cloth === cloth),
        5.6,
        cloth,
        shoulders,
      ),
    ),
    group([dabs(seats, 3.8, '#dba273')], { y: -1.7 }),
    group(
      HAIR.map((hair) =>
        dabs(
          seats.filter((seat) => seat.hair === hair),
          3.9,
          hair,
        ),
      ),
      { y: -0.6 },
    ),
  ];
}

/** Tiers of seats with stairs between the blocks, and the crowd on them, facing up the page. */
export function crowd(length: number, seating: Seating): Shape[] {
  const { front, bench } = seating;
  const tiers = Array.from({ length: Math.ceil((STANDS_DEPTH - front) / TIER) }, (_, i) => front + i * TIER);
  const steps = tiers.map((y) => `M${-AISLE / 2 + 2} ${y}h${AISLE - 4}m0 ${TIER / 2}h${4 - AISLE}`).join('');
  const stairs = [
    rect(-AISLE / 2 + 2, front, AISLE - 4, STANDS_DEPTH - front, { fill: shade(bench, 0.22) }),
    path(steps, { stroke: shade(bench, -0.3), flatEnds: true }),
  ];
  return [
    ...tiers.map((y) =>
      rect(-1, y, length + 2, TIER + 1, {
        fill: linear([0, y], [0, y + TIER], [0, shade(bench, 0.12)], [0.7, bench], [1, shade(bench, -0.4)]),
      }),
    ),
    ...Array.from({ length: BAYS + 1 }, (_, i) => group(stairs, { x: (i * length) / BAYS })),
    ...throng(spectators(length, tiers, seating)),
  ];
}

/** A striped canopy with a scalloped edge, hanging from its top left corner. */
export function awning(width: number, depth: number, colour: string): Shape[] {
  const count = 2 * Math.round(width / 22) + 1;
  const stripe = width / count;
  return [
    rect(4, 2, width + 3, depth + 6, { fill: SHADOW, alpha: 0.4, radius: 4 }),
    ...Array.from({ length: count }, (_, i) =>
      path(`M${i * stripe} 0q${stripe / 2} -7 ${stripe + 0.3} 0v${depth}h${-stripe - 0.3}Z`, {
        fill: i % 2 ? '#f8efda' : colour,
      }),
    ),
    rect(0, 0, width, depth, {
      fill: linear(
        [0, 0],
        [0, depth],
        [0, '#ffffff', 0],
        [0.42, '#ffffff', 0.25],
        [0.46, SHADOW, 0.12],
        [1, SHADOW, 0.34],
      ),
    }),
    ...[0, width].flatMap((x) => [blot(x + 1.5, 2, 4, 4, SHADOW, 0.6), dabs([{ x, y: 0 }], 4.4, '#e9bd4f')]),
  ];
}
