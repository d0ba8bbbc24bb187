import type { Bounds, Point } from '../../space/pose';
import { scatter } from '../../space/scatter';
import { spectator, throng, awning, type Spectator } from '../circus/crowd';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { blot, box, group, line, path, polygon, rect, type Shape } from '../shapes';

const SAND = { base: '#e3c48a', light: '#f6e3b4', dark: '#b98f52' };
const STONE = '#cbb894';
const CLOTH = [
  '#f1ece0',
  '#e6dcc4',
  '#d9c9a3',
  '#a8794f',
  '#8a6f55',
  '#b9483a',
  '#4f78ab',
  '#6f8f5a',
  '#f1ece0',
];
const WALL = { x: 352, y: 283 };
const [TIER, AISLES, CROWD_SCALE] = [19, 20, 1.35];

/** A point of the wall's curve, pushed `out` from it. The curve is squarish, to hold the grid, and rounder further out. */
function around(turn: number, out: number): Point {
  const power = 2 / Math.max(2.6, 6 - out / 40);
  const bent = (value: number): number => Math.sign(value) * Math.abs(value) ** power;
  const angle = turn * 2 * Math.PI;
  const grown = out * (out > 0 ? 1.22 : 1);
  return { x: (WALL.x + grown) * bent(Math.cos(angle)), y: (WALL.y + grown) * bent(Math.sin(angle)) };
}

function ring(out: number, steps: number = 96): Point[] {
  return Array.from({ length: steps }, (_, at) => {
    const { x, y } = around(at / steps, out);
    return { x: Math.round(x), y: Math.round(y) };
  });
}

function seatsOn(out: number, within: Bounds): Spectator[] {
  const chance = scatter(`tier ${out}`);
  const seats: Spectator[] = [];
  const corners = ring(out, 200);
  let owed = 0;
  corners.forEach((from, at) => {
    const to = corners[(at + 1) % corners.length] ?? from;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; owed < length; owed += chance.between(12, 16)) {
      const [x, y] = [from.x + ((to.x - from.x) * owed) / length, from.y + ((to.y - from.y) * owed) / length];
      const seat = spectator({ x: x / CROWD_SCALE, y: y / CROWD_SCALE }, chance.pick(CLOTH), chance);
      const aisle =
        Math.abs((((Math.atan2(y, x) / (2 * Math.PI)) * AISLES + 100) % 1) - 0.5) * Math.hypot(x, y) < 40;
      const seen =
        x > within.x - 9 &&
        x < within.x + within.width + 9 &&
        y > within.y - 9 &&
        y < within.y + within.height + 9;
      if (!chance.chance(0.08) && !aisle && seen) seats.push(seat);
    }
    owed -= length;
  });
  return seats;
}

function stands(within: Bounds): Shape[] {
  const reach = Math.hypot(within.width, within.height) / 2 - WALL.y;
  const tiers = Array.from({ length: Math.ceil(reach / TIER / 1.1) }, (_, at) => 14 + at * TIER);
  const stairs = Array.from({ length: AISLES }, (_, at) => {
    const angle = ((at + 0.5) / AISLES) * 2 * Math.PI;
    return `M0 0L${(1400 * Math.cos(angle)).toFixed(0)} ${(1400 * Math.sin(angle)).toFixed(0)}`;
  }).join('');
  return [
    rect(within.x - 2, within.y - 2, within.width + 4, within.height + 4, { fill: shade(STONE, -0.12) }),
    ...tiers.map((out) => polygon(ring(out), { stroke: shade(STONE, -0.38), strokeWidth: 3 })),
    path(stairs, { stroke: shade(STONE, -0.3), strokeWidth: 18 }),
    path(stairs, { stroke: shade(STONE, 0.2), strokeWidth: 16, dash: [8, 2], flatEnds: true }),
    group(throng(tiers.flatMap((out) => seatsOn(out + TIER / 2, within))), { scale: CROWD_SCALE }),
    // The stands lie under the awnings, so that the eye goes to the sand.
    rect(within.x - 2, within.y - 2, within.width + 4, within.height + 4, { fill: '#2b1608', alpha: 0.26 }),
  ];
}

function sand(): Shape[] {
  const chance = scatter('sand');
  const area = box(-300, -245, 600, 490);
  const raked = [0.35, 0.55, 0.75, 0.92].map((share) =>
    group([polygon(ring(0, 48), { stroke: SAND.light, strokeWidth: 2, alpha: 0.35, dash: [260, 70] })], {
      scale: share,
    }),
  );
  return [
    polygon(ring(0), { fill: SAND.base }),
    ...chance
      .points(46, box(-260, -215, 520, 430))
      .map(({ x, y }, at) =>
        blot(x, y, chance.between(40, 80), chance.between(30, 55), at % 2 ? SAND.light : SAND.dark, 0.3),
      ),
    ...chance
      .points(5, area)
      .map(({ x, y }) => blot(x, y, chance.between(12, 26), chance.between(9, 18), '#8a4526', 0.22)),
    ...raked,
    dabs(chance.points(1100, area), 1.4, '#8a6534', { alpha: 0.3 }),
    dabs(chance.points(1100, area), 1.6, SAND.light, { alpha: 0.8 }),
    ...[4, 10, 18].map((depth) =>
      polygon(ring(-depth / 2), { stroke: '#4a2a10', strokeWidth: depth, alpha: 0.11 }),
    ),
  ];
}

function gate(end: 1 | -1): Shape {
  return group(
    [
      rect(-3, -34, 22, 68, { fill: '#1f1710' }),
      line(
        [
          [6, -30],
          [6, 30],
        ],
        { stroke: '#8d949b', strokeWidth: 12, dash: [2.5, 5], flatEnds: true },
      ),
      ...[-44, 30].map((y) => rect(-6, y, 28, 14, { fill: shade(STONE, 0.3), stroke: '#5a4630', radius: 2 })),
    ],
    { x: end * WALL.x, scale: { x: end, y: 1 } },
  );
}

/** The sand, about the origin, with the wall and as much of the stands as is in view. */
export function amphitheatre(within: Bounds): Shape[] {
  return [
    ...stands(within),
    ...sand(),
    polygon(ring(6), { stroke: '#5a4630', strokeWidth: 17 }),
    polygon(ring(6), { stroke: shade(STONE, 0.4), strokeWidth: 14, dash: [30, 1.4], flatEnds: true }),
    polygon(ring(0), { stroke: '#8e2f26', strokeWidth: 4 }),
    gate(1),
    gate(-1),
    group(awning(150, 48, '#6d2a86'), { x: -75, y: WALL.y + 10 }),
  ];
}
