import type { Bounds } from '../../space/pose';
import { scatter } from '../../space/scatter';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { blot, box, circle, group, path, rect, rosette, type Shape } from '../shapes';
import { bed, SHADOW, type Site } from './country';
import { INCH, shrunk, spaced, strewn } from './outline';

/** The foot of a dune, and its crest. */
export const DUNE = ['#c99f60', '#ecd39a'] as const;

/** The desert cloth: broad patches of pale and red sand. */
export function sands(width: number, depth: number): Shape[] {
  const chance = scatter('sands');
  const tints = ['#e2c68c', '#b9884f', '#dab87a', '#c08a58'];
  const patches = chance
    .points(Math.min(160, (width * depth) / INCH ** 2 / 22), box(0, 0, width, depth))
    .map(({ x, y }) =>
      blot(x, y, chance.between(120, 300), chance.between(50, 130), chance.pick(tints), 0.4),
    );
  return [rect(0, 0, width, depth, { fill: '#cfa86c' }), ...patches];
}

/** Ripples and grit over some part of it. */
export function grit(area: Bounds): Shape[] {
  const chance = scatter('grit');
  const count = Math.min(3500, (area.width * area.height) / INCH ** 2);
  const ripples = chance
    .points(count / 6, area)
    .map(({ x, y }) => `M${x.toFixed(0)} ${y.toFixed(0)}q10-6 20-2t20-2m-32 11q10-6 20-2`);
  return [
    path(ripples.join(''), { stroke: '#a87b45', strokeWidth: 1.3, alpha: 0.3 }),
    dabs(chance.points(count * 2, area), 1.7, '#8a6238', { alpha: 0.3 }),
    dabs(chance.points(count * 2, area), 1.7, '#fff3d0', { alpha: 0.4 }),
  ];
}

/** A wood in the desert is a grove of palms, on the green about a spring. */
export function palms({ outline, d, chance }: Site): Shape[] {
  const trees = spaced(strewn(chance, shrunk(outline, 0.88), 3), 52);
  const crown = (leaf: string): Shape[] => [
    rosette(
      8,
      path('M0 0Q-8-16 2-31Q6-15 0 0Z', { fill: leaf, stroke: shade(leaf, -0.45), strokeWidth: 0.9 }),
    ),
    circle(0, 0, 3.4, { fill: '#7a5426' }),
  ];
  return [
    ...bed(d, '#8fa552', 0.8),
    ...trees.map(({ x, y }) => blot(x + 10, y + 12, 30, 28, SHADOW, 0.45)),
    ...trees.map((at) =>
      group(crown(chance.pick(['#3f7d3a', '#548c36', '#2f6d3c'])), {
        ...at,
        rotation: chance.between(0, 1),
        scale: chance.between(0.85, 1.15),
      }),
    ),
  ];
}
