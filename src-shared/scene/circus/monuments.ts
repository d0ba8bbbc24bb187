import type { Point } from '../../space/pose';
import { scatter } from '../../space/scatter';
import { shade } from '../colour';
import { emblemShape, type Emblem } from '../emblems';
import { dabs } from '../scatter';
import { blot, circle, ellipse, group, linear, path, polygon, rect, rosette, type Shape } from '../shapes';
import { horse } from './horse';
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

/** A winged Victory on her column. */
export function victory(): Shape[] {
  const figure = { fill: GILT, stroke: shade(GILT, -0.55), strokeWidth: 0.6 };
  const wing = path('M1-36Q7-46 14-47Q13-41 10-40Q10-35 6-35Q5-32 1-32Z', {
    ...figure,
    fill: shade(GILT, 0.25),
  });
  return [
    ...plinth(15),
    path('M2 6L52 24M52 24L60 19M52 24L66 29M52 24L54 33', { stroke: SHADOW, strokeWidth: 7, alpha: 0.28 }),
    ellipse(0, 5, 8, 6, { fill: shade(MARBLE, -0.12), stroke: shade(MARBLE, -0.45), strokeWidth: 0.6 }),
    rect(-4.5, -20, 9, 27, { radius: 3, fill: linear([-4, 0], [4, 0], [0, '#c2645a'], [1, '#5e2224']) }),
    rect(-7, -23, 14, 5, { fill: MARBLE, stroke: shade(MARBLE, -0.45), strokeWidth: 0.6 }),
    wing,
    group([wing], { scale: { x: -1, y: 1 } }),
    path('M-4.4-22Q-1-31-3-38H3Q1-31 4.4-22Z', figure),
    circle(0, -40.5, 2.6, figure),
  ];
}

export function bronzeHorse(): Shape[] {
  const verdigris = '#5fa08a';
  return [
    group(plinth(15), { scale: { x: 2.1, y: 1 } }),
    blot(6, 7, 32, 10, SHADOW, 0.6),
    group([horse({ hide: verdigris, mane: shade(verdigris, -0.45) }, GILT, 1.5)], {
      x: -3,
      y: -1,
      scale: 0.85,
    }),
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

/** The seven bronze dolphins on which laps were counted. One dives for each lap that has been run. */
export function lapDolphins(lapsRun: number): Shape[] {
  return [
    rect(-70, 2, 166, 17, { fill: SHADOW, alpha: 0.25 }),
    rect(-88, -20, 176, 40, { fill: '#27596a', stroke: MARBLE, strokeWidth: 3 }),
    ...[-78, -26, 26, 78].map((x) =>
      rect(x - 3.5, 2, 7, 15, {
        radius: 2,
        fill: linear([x - 3, 0], [x + 3, 0], [0, MARBLE], [1, shade(MARBLE, -0.4)]),
      }),
    ),
    rect(-84, -1, 168, 7, { fill: MARBLE, stroke: shade(MARBLE, -0.45), strokeWidth: 0.7 }),
    ...[0, 1, 2, 3, 4, 5, 6].map((lap) =>
      group(gilded('dolphin', 11), {
        x: (lap - 3) * 23.5,
        ...(lap < lapsRun ? { y: 8, rotation: 1.2 } : { y: -11 }),
      }),
    ),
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
  const leaves = (shift: number, count: number): Point[] =>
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
