import { circle, ellipse, group, path, rect, type Shape } from '../../scene/shapes';
import type { Place } from '../template/map';
import { INKS } from './inks';
import { tree } from './ornaments';

const PEN = { stroke: INKS.ink, strokeWidth: 1.1 };
const [STONE, LIT, SHADOW, THATCH] = ['#d3bf98', '#f7ecd0', '#a8926c', '#c49a4e'];

function house(x: number, y: number, roof: string, scale: number = 1): Shape {
  return group(
    [
      path('M-9 0V-9L-4-15 1-9V0Z', { fill: LIT, ...PEN }),
      path('M1 0V-9H11V0Z', { fill: STONE, ...PEN }),
      path('M-4-15H7L12.5-8.5H1Z', { fill: roof, ...PEN }),
      path('M-5.5 0V-5H-2.5V0ZM5-6h2.5v2.5H5Z', { fill: INKS.ink }),
    ],
    { x, y, scale },
  );
}

function turret(x: number, y: number, height: number, roof: string): Shape {
  return group(
    [
      rect(-6, -height, 12, height, { fill: LIT }),
      rect(2, -height, 4, height, { fill: SHADOW, alpha: 0.6 }),
      rect(-6, -height, 12, height, PEN),
      path(`M-8 ${-height}L0 ${-height - 13}L8 ${-height}Z`, { fill: roof, ...PEN }),
      path(`M-1 ${5 - height}v4`, { stroke: INKS.ink, strokeWidth: 1.8 }),
    ],
    { x, y },
  );
}

function menhir(x: number, y: number, height: number): Shape {
  return path(`M${x - 3} ${y}l.6 ${-height}l3-2l2 2.5l.6 ${height - 0.5}Z`, { fill: '#c9c6b8', ...PEN });
}

const DRAWINGS: Record<Place['kind'], (roof: string) => Shape[]> = {
  castle: (roof) => [
    turret(0, -2, 28, roof),
    path('M-18 8V-12h4v3h4v-3h4v3h4v-3h4v3h4v-3h4v3h4v-3h4V8Z', { fill: STONE, ...PEN }),
    turret(-19, 9, 24, roof),
    turret(19, 9, 24, roof),
    path('M-5 8V0Q0-7 5 0V8Z', { fill: INKS.ink }),
  ],
  town: (roof) => [
    turret(2, -2, 22, roof),
    house(-14, 0, roof),
    house(15, 1, THATCH),
    house(-9, 10, THATCH),
    house(11, 11, roof),
  ],
  village: (roof) => [
    tree([17, -2], false),
    house(-2, -3, roof, 1.1),
    house(-14, 8, THATCH),
    house(11, 10, THATCH),
  ],
  tower: (roof) => [
    path('M-19 9Q-12-1 0-1T19 9Q0 13-19 9Z', { fill: SHADOW, ...PEN }),
    path('M-9 6L-7-22H7L9 6Z', { fill: LIT, ...PEN }),
    path('M3-22H7L9 6H4Z', { fill: SHADOW, alpha: 0.6 }),
    path('M-8-28L0-39 8-28Z', { fill: roof, ...PEN }),
    path('M-10-21V-30h4v3h4v-3h4v3h4v-3h4v9Z', { fill: STONE, ...PEN }),
    path('M-3 6V0Q0-4 3 0V6ZM-1-16h2v6h-2Z', { fill: INKS.ink }),
  ],
  shrine: (roof) => [
    tree([-17, 6], true),
    tree([21, 5], true),
    house(3, 8, roof, 1.25),
    turret(-6, 9, 22, roof),
    circle(-6, -28, 2.2, { fill: INKS.gold, ...PEN, strokeWidth: 0.7 }),
  ],
  barrow: () => [
    path('M-24 8Q-18-19 0-19T24 8Q0 13-24 8Z', { fill: '#8f9a6c', ...PEN }),
    path('M6-18Q19-14 24 8L12 10Q14-6 6-18Z', { fill: INKS.ink, alpha: 0.18 }),
    rect(-5, -3, 10, 13, { fill: '#1f1710' }),
    menhir(-7, 10, 12),
    menhir(7, 10, 12),
    path('M-11-3l1-5h20l1 5Z', { fill: '#dedbcd', ...PEN }),
    menhir(-21, 11, 9),
    menhir(21, 11, 10),
    menhir(0, -18, 9),
  ],
  bridge: (roof) => [
    path('M-17 9q4-3 8 0t8 0t8 0t8 0M-11 13q4-3 8 0t8 0t8 0', { stroke: '#4d8592', strokeWidth: 1.8 }),
    turret(17, 2, 17, roof),
    path('M-25 8V-2Q0-17 25-2V8H18Q11-8 3 8H-3Q-11-8-18 8Z', { fill: STONE, ...PEN }),
    path('M-25-2Q0-17 25-2', { stroke: INKS.ink, strokeWidth: 4.6 }),
    path('M-25-2Q0-17 25-2', { stroke: LIT, strokeWidth: 2.6 }),
  ],
  wilds: () => [
    tree([-20, 6], true),
    tree([21, 7], true),
    path('M-7 10Q-2 4-3-8H3Q2 4 7 10Z', { fill: '#6b4a2a', ...PEN }),
    path('M-11-5Q-24-8-17-18Q-19-29-7-28Q0-37 8-28Q20-29 17-18Q24-8 11-5Q0-1-11-5Z', {
      fill: '#5d7743',
      ...PEN,
    }),
    path('M-11-17q3-5 7-3M3-23q4-2 6 2M1-11q5 2 8-2', { stroke: '#a9ba78', strokeWidth: 1.4 }),
  ],
};

/** A place as an old map shows it, from the side. Its roofs are in its holder's colour. */
export function landmark({ kind, walls }: Pick<Place, 'kind' | 'walls'>, colour: string | undefined): Shape {
  const rampart = 'M-29 3Q-29 16 0 16T29 3';
  return group(
    [
      ellipse(0, 5, 29, 11, { fill: '#e6d3a0', stroke: SHADOW }),
      ...DRAWINGS[kind](colour ?? '#9a8468'),
      ...(walls > 0
        ? [
            path(rampart, { stroke: INKS.ink, strokeWidth: 6.4, flatEnds: true }),
            path(rampart, { stroke: STONE, strokeWidth: 4.4, flatEnds: true }),
            path(rampart, { stroke: INKS.ink, strokeWidth: 4.4, dash: [0.8, 5], flatEnds: true, alpha: 0.6 }),
          ]
        : []),
    ],
    { scale: 1.12 },
  );
}
