import type { Bounds } from '../../space/pose';
import { scatter } from '../../space/scatter';
import { mix, shade } from '../colour';
import { dabs } from '../scatter';
import { blot, box, circle, ellipse, group, line, path, radial, rect, type Shape } from '../shapes';

function flags(within: Bounds, stone: string, size: number): Shape[] {
  const shades = new Map<number, string>();
  for (let row = Math.floor(within.y / size); row * size < within.y + within.height; row++) {
    for (
      let column = Math.floor(within.x / size / 1.6) - 1;
      column * size * 1.6 < within.x + within.width;
      column++
    ) {
      const tone = scatter(`${row} ${column}`).pick([-2, -1, 0, 1, 2]);
      const x = (column + (row % 2 ? 0.5 : 0)) * size * 1.6;
      shades.set(
        tone,
        `${shades.get(tone) ?? ''}M${x + 1} ${row * size + 1}h${size * 1.6 - 2}v${size - 2}h${2 - size * 1.6}Z`,
      );
    }
  }
  return [
    rect(within.x - 2, within.y - 2, within.width + 4, within.height + 4, { fill: shade(stone, -0.42) }),
    ...[...shades].map(([tone, d]) => path(d, { fill: shade(stone, tone * 0.035) })),
  ];
}

function fire(x: number, y: number, size: number): Shape[] {
  return [
    blot(x, y, size * 9, size * 9, '#ffb347', 0.34),
    circle(x, y, size * 1.25, { fill: '#2b1d14', stroke: '#6f6558', strokeWidth: size * 0.35 }),
    circle(x, y, size, {
      fill: radial([x, y], size, [0, '#fff3b8'], [0.45, '#ffab2e'], [1, '#b5300f', 0.7]),
    }),
  ];
}

/** A paved yard at dawn, about the origin. */
export function courtyard(within: Bounds): Shape[] {
  const chance = scatter('yard');
  const wide = box(-700, -420, 1400, 840);
  return [
    ...flags(within, '#8f8674', 44),
    ...chance
      .points(40, wide)
      .map(({ x, y }) => blot(x, y, chance.between(30, 80), chance.between(20, 50), '#4f6a34', 0.3)),
    dabs(chance.points(260, wide), 4, '#b9692a', { length: { x: 3, y: 2 }, alpha: 0.8 }),
    ...[-1, 1].flatMap((x) => [-1, 1].flatMap((y) => fire(x * 268, y * 252, 11))),
    blot(4, 6, 330, 330, '#1f1208', 0.7),
    circle(0, 0, 290, { fill: '#d9cba9', stroke: '#5a4630', strokeWidth: 2 }),
    circle(0, 0, 285, { stroke: '#a8956f', strokeWidth: 9, dash: [1.5, 26], flatEnds: true }),
  ];
}

/** Where the benches, the hearth, the doorway and the yard are, along the hall. */
export const HALL_STOPS = [-520, -270, -20, 290];

/** A long hall from above, with its door at the east end and snow beyond. */
export function hall(within: Bounds, moonlit: boolean): Shape[] {
  const chance = scatter('hall');
  const [west, east, half, door] = [-1500, 40, 270, 78];
  const snow = moonlit ? '#6f8bb0' : '#3f5068';
  const planks = Array.from({ length: 18 }, (_, at) =>
    rect(west, at * 30 - half, east - west, 29, { fill: shade('#6b4526', chance.between(-0.14, 0.08)) }),
  );
  const benches = [-1, 1].flatMap((side) => [
    rect(west, side * 228 - 36, east - west - 90, 72, { fill: '#4a2e18', stroke: '#24160b', strokeWidth: 3 }),
    ...Array.from({ length: 9 }, (_, at) =>
      ellipse(-110 - at * 150, side * 228, chance.between(40, 54), 25, {
        fill: chance.pick(['#b9ab94', '#7a6248', '#8a3328', '#d8cfbd']),
        stroke: '#24160b',
      }),
    ),
    ...Array.from({ length: 8 }, (_, at) =>
      circle(-40 - at * 190, side * 178, 14, { fill: '#8a5c30', stroke: '#24160b', strokeWidth: 3 }),
    ),
  ]);
  const wall = `M${west} ${-half}H${east}V${-door}M${east} ${door}V${half}H${west}`;
  return [
    rect(within.x - 2, within.y - 2, within.width + 4, within.height + 4, { fill: snow }),
    ...chance
      .points(60, box(60, -520, 1200, 1040))
      .map(({ x, y }, at) =>
        blot(x, y, chance.between(50, 120), chance.between(20, 44), at % 2 ? '#ffffff' : '#16223a', 0.16),
      ),
    dabs(chance.points(420, box(60, -520, 1200, 1040)), 2.4, '#ffffff', { alpha: 0.55 }),
    rect(west, -half, east - west + 14, 2 * half, { fill: '#24160b' }),
    ...planks,
    dabs(chance.points(300, box(west, -170, east - west - 20, 340)), 1.4, '#c9a45a', {
      length: { x: 11, y: 4 },
      alpha: 0.5,
    }),
    ...benches,
    rect(west, -half, east - west, 2 * half, { fill: '#0d1222', alpha: 0.3 }),
    ...[-330, -270, -210].flatMap((x) => fire(x, 128, 17)),
    path(wall, { stroke: '#1c2414', strokeWidth: 44, flatEnds: true }),
    path(wall, { stroke: mix('#4b5a34', snow, 0.35), strokeWidth: 34, dash: [38, 3], flatEnds: true }),
    line(
      [
        [east + 16, -door],
        [east + 96, -door - 52],
      ],
      { stroke: '#5a3a1e', strokeWidth: 12, flatEnds: true },
    ),
    moonlit
      ? group(
          [
            blot(0, 0, 150, 150, '#f2fbff', 0.7),
            circle(0, 0, 34, { fill: '#fbfdf2' }),
            circle(-9, -6, 8, { fill: '#d9dfd8' }),
            circle(11, 10, 5, { fill: '#d9dfd8' }),
          ],
          { x: 520, y: -250 },
        )
      : blot(520, -250, 190, 90, '#1a2236', 0.7),
  ];
}
