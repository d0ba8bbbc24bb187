import type { Bounds } from '../../space/pose';
import { scatter } from '../../space/scatter';
import { dabs } from '../scatter';
import { blot, box, group, linear, path, polygon, rect, type Shape } from '../shapes';
import { INCH } from './outline';

/** The width of the wooden rim, in inches. */
export const RIM = 0.7;

/** The cloth: broad patches of lush and dry ground, which hills are laid over. */
export function meadow(width: number, depth: number): Shape[] {
  const chance = scatter('meadow');
  const tints = ['#b3b466', '#5c7f3c', '#a9b45f', '#69883f', '#bba96a'];
  const patches = chance
    .points(Math.min(160, (width * depth) / INCH ** 2 / 22), box(0, 0, width, depth))
    .map(({ x, y }) =>
      blot(x, y, chance.between(90, 260), chance.between(70, 170), chance.pick(tints), 0.36),
    );
  return [rect(0, 0, width, depth, { fill: '#87a04f' }), ...patches];
}

/** The flock over some part of it: blades, tufts and flowers. */
export function flock(area: Bounds): Shape[] {
  const chance = scatter('flock');
  const count = Math.min(3500, (area.width * area.height) / INCH ** 2);
  const tufts = chance
    .points(count / 4, area)
    .map(({ x, y }) => `M${x.toFixed(0)} ${y.toFixed(0)}l-4-5m4 5l0-7m0 7l4-5`);
  const flowers = chance
    .points(count / 40, area)
    .flatMap(({ x, y }) => chance.points(5, box(x - 20, y - 14, 40, 28)));
  return [
    dabs(chance.points(count * 3, area), 1.5, '#3f5f2a', { alpha: 0.26, length: { x: 1, y: -4 } }),
    dabs(chance.points(count * 3, area), 1.5, '#dbe09a', { alpha: 0.3, length: { x: -1, y: -4 } }),
    dabs(chance.points(count, area), 5, '#55742f', { alpha: 0.13 }),
    path(tufts.join(''), { stroke: '#4a6a2c', strokeWidth: 1.2, alpha: 0.55 }),
    dabs(flowers.slice(0, flowers.length / 2), 2.4, '#fbf6dc', { alpha: 0.8 }),
    dabs(flowers.slice(flowers.length / 2), 2.4, '#f0cf55', { alpha: 0.8 }),
  ];
}

/** One mitred length of the rim, with a brass stud every six inches to measure by. */
function rail(length: number): Shape[] {
  const chance = scatter(length);
  const rim = RIM * INCH;
  const wood = linear([0, -rim], [0, 0], [0, '#4a2d17'], [0.25, '#8a5a30'], [0.8, '#71451f'], [1, '#452812']);
  const grain = chance
    .points(length / 22, box(0, 4 - rim, length - 140, rim - 8))
    .map(({ x, y }) => `M${x.toFixed(0)} ${y.toFixed(1)}h${chance.between(40, 140).toFixed(0)}`);
  const studs = Array.from({ length: Math.floor(length / (6 * INCH)) + 1 }, (_, i) => ({
    x: i * 6 * INCH,
    y: -rim / 2,
  }));
  const mitred = [
    [-rim, -rim],
    [length + rim, -rim],
    [length, 0],
    [0, 0],
  ] as const;
  return [
    rect(0, 0, length, 16, { fill: linear([0, 0], [0, 16], [0, '#15200b', 0.45], [1, '#15200b', 0]) }),
    polygon(mitred, { fill: wood, stroke: '#2c1a0c', strokeWidth: 1.2 }),
    path(grain.join(''), { stroke: '#3a210e', strokeWidth: 0.9, alpha: 0.35 }),
    dabs(studs, 8, '#3a210e'),
    dabs(studs, 6, '#dcb45a'),
  ];
}

export function rim(width: number, depth: number): Shape[] {
  return [
    group(rail(width)),
    group(rail(depth), { x: width, rotation: Math.PI / 2 }),
    group(rail(width), { x: width, y: depth, rotation: Math.PI }),
    group(rail(depth), { y: depth, rotation: -Math.PI / 2 }),
  ];
}
