import { shade } from '../colour';
import { emblemShape, type Emblem } from '../emblems';
import { dabs, scatter } from '../scatter';
import { blot, circle, group, linear, path, polygon, radial, rect, rosette, type Shape } from '../shapes';
import { SHADOW } from './theme';

export const MARBLE = '#efe7d6';
export const GILT = '#e6b541';

function plinth(half: number, colour = MARBLE): Shape[] {
  return [
    rect(-half + 2, -half + 2.5, half * 2, half * 2, { fill: SHADOW, alpha: 0.3 }),
    rect(-half, -half, half * 2, half * 2, { fill: colour, stroke: shade(colour, -0.35), strokeWidth: 0.7 }),
  ];
}

function gilded(emblem: Emblem, size: number): Shape[] {
  return [
    group([emblemShape(emblem, SHADOW)], { x: 1.4, y: 1.8, scale: size, alpha: 0.55 }),
    group([emblemShape(emblem, GILT)], { scale: size }),
  ];
}

/** It leans away from the eye, as anything tall does at the far side of a table. */
export function obelisk(): Shape[] {
  const granite = '#c0765a';
  const signs = [0, 1, 2, 3, 4, 5].map((i) => `M-3 ${3 - i * 7.4}h${i % 2 ? 4 : 2}m-1-1.6v-1.6`).join('');
  return [
    ...plinth(23),
    ...plinth(16, '#d9cdb4'),
    polygon(
      [
        [-6, 11],
        [9, -3],
        [92, 27],
        [103, 36],
        [88, 36],
      ],
      { fill: SHADOW, alpha: 0.33 },
    ),
    polygon(
      [
        [-9, 10],
        [5, 10],
        [3, -41],
        [-6, -41],
      ],
      {
        fill: linear([0, 10], [0, -41], [0, granite], [1, shade(granite, 0.25)]),
        stroke: shade(granite, -0.5),
        strokeWidth: 0.6,
      },
    ),
    polygon(
      [
        [5, 10],
        [10, 3],
        [6.4, -44],
        [3, -41],
      ],
      { fill: shade(granite, -0.38) },
    ),
    path(signs, { stroke: shade(granite, -0.5), strokeWidth: 1 }),
    polygon(
      [
        [-6, -41],
        [3, -41],
        [0, -52],
      ],
      { fill: shade(GILT, 0.3) },
    ),
    polygon(
      [
        [3, -41],
        [6.4, -44],
        [0, -52],
      ],
      { fill: shade(GILT, -0.3) },
    ),
  ];
}

export function statue(emblem: Emblem): Shape[] {
  return [
    blot(17, 9, 25, 10, SHADOW, 0.45),
    ...plinth(17),
    circle(0, 0, 14.4, {
      fill: radial([-4, -4], 20, [0, '#8c3a44'], [1, '#54202a']),
      stroke: shade(MARBLE, -0.25),
    }),
    ...gilded(emblem, 11.5),
  ];
}

export function basin(length: number): Shape[] {
  const half = length / 2;
  const glints = scatter(length).points(length / 5, { x: 8 - half, y: -10, width: length - 16, height: 22 });
  const fountain = [
    ...[7, 11].map((radius) =>
      circle(0, 0, radius, { stroke: '#ffffff', strokeWidth: 0.9, alpha: 4 / radius }),
    ),
    blot(0, 0, 7, 7, '#ffffff', 0.9),
    circle(0, 0, 2.4, { fill: GILT }),
  ];
  return [
    rect(-half - 1.5, -16, length + 7, 37, { radius: 12, fill: SHADOW, alpha: 0.25 }),
    rect(-half - 3, -18, length + 6, 36, {
      radius: 12,
      fill: MARBLE,
      stroke: shade(MARBLE, -0.35),
      strokeWidth: 0.7,
    }),
    rect(-half, -14.5, length, 29, {
      radius: 9,
      fill: linear([0, -15], [0, 15], [0, '#1d5f72'], [0.3, '#2f93a5'], [1, '#63c1c4']),
    }),
    dabs(glints, 0.9, '#ffffff', { alpha: 0.5, length: { x: 5, y: 0 } }),
    ...[-0.5, 0.5].map((side) => group(fountain, { x: side * half })),
  ];
}

/** The seven bronze dolphins on which laps were counted. */
export function lapDolphins(): Shape[] {
  return [
    rect(-78, -6, 170, 29, { fill: SHADOW, alpha: 0.3 }),
    rect(-85, -16, 170, 32, { fill: MARBLE, stroke: shade(MARBLE, -0.35), strokeWidth: 0.7 }),
    rect(-82, -13, 164, 26, { fill: '#24485e' }),
    ...[-3, -2, -1, 0, 1, 2, 3].map((i) => group(gilded('dolphin', 10), { x: i * 23 })),
  ];
}

export function shrine(): Shape[] {
  const tile = '#b9583a';
  return [
    blot(9, 8, 30, 25, SHADOW, 0.6),
    circle(0, 0, 22, { fill: MARBLE, stroke: shade(MARBLE, -0.35), strokeWidth: 0.7 }),
    circle(0, 0, 19, { fill: linear([-13, -13], [13, 13], [0, shade(tile, 0.35)], [1, shade(tile, -0.35)]) }),
    rosette(18, path('M3 0H19', { stroke: shade(tile, -0.5), strokeWidth: 0.7, alpha: 0.7 })),
    circle(0, 0, 3.2, { fill: GILT }),
  ];
}

export function shrub(radius: number): Shape[] {
  const chance = scatter(radius);
  const leaves = (shift: number, count: number): ReturnType<typeof chance.points> =>
    chance.points(count, { x: shift - radius / 2, y: shift - radius / 2, width: radius, height: radius });
  return [
    blot(radius * 0.7, radius * 0.55, radius * 1.6, radius * 1.2, SHADOW, 0.55),
    rosette(7, circle(radius * 0.55, 0, radius * 0.48, { fill: '#33522a' })),
    dabs(leaves(-0.5, 14), radius * 0.5, '#4e7436'),
    dabs(leaves(-radius / 5, 9), radius * 0.26, '#86a54e'),
  ];
}

/** One of the three gilded cones at the end of the spina. */
export function cone(): Shape[] {
  return [
    polygon(
      [
        [-5, 9],
        [7, -7],
        [46, 22],
      ],
      { fill: SHADOW, alpha: 0.3 },
    ),
    circle(0, 0, 12.5, { fill: MARBLE, stroke: shade(MARBLE, -0.4), strokeWidth: 0.7 }),
    path('M-9.5 0A9.5 8.5 0 0 0 9.5 0L1.4-31H-1.4Z', {
      fill: linear([-9, 0], [9, 0], [0, GILT], [0.3, '#fff0b0'], [1, shade(GILT, -0.5)]),
      stroke: shade(GILT, -0.6),
      strokeWidth: 0.7,
    }),
    path('M-7.6-6Q0 1 7.6-6M-5-16Q0-12 5-16', { stroke: shade(GILT, -0.55), strokeWidth: 0.8 }),
    circle(0, -32, 2.8, { fill: shade(GILT, 0.3), stroke: shade(GILT, -0.6), strokeWidth: 0.6 }),
  ];
}
