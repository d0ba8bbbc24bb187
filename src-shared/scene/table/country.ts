import { boundsOf, contains, type Polygon } from '../../space/polygon';
import { between, type Point } from '../../space/pose';
import type { Scatter } from '../../space/scatter';
import { mix, shade } from '../colour';
import { dabs } from '../scatter';
import { blot, circle, ellipse, group, linear, path, radial, type Shape } from '../shapes';
import { centreOf, eased, shrunk, spaced, strewn } from './outline';

/** A feature's outline in art units, with what its drawing may need to know of the table. */
export interface Site {
  outline: Polygon;
  /** Empty if it has none. */
  name: string;
  /** Path data for the outline, eased except where it meets the table's edge. */
  d: string;
  chance: Scatter;
  rivers: readonly Polygon[];
}

/** Light falls from the top left, on every feature alike. */
export const SHADOW = '#16210c';

export function hill({ outline }: Site, slopes?: readonly [string, string]): Shape[] {
  const contours = [1, 0.76, 0.52, 0.28].map((share) => shrunk(outline, share));
  return terraces(
    contours.map((contour) => ({ contour, d: eased(contour) })),
    slopes,
  );
}

/** The levels of a hill, from its foot up. */
export function terraces(
  levels: readonly { contour: Polygon; d: string }[],
  [foot, crest]: readonly [string, string] = ['#93a755', '#cfc983'],
): Shape[] {
  return levels.flatMap(({ contour, d }, level) => {
    const { x, y, width, depth } = boundsOf(contour);
    const turf = mix(foot, crest, level / 3.4);
    const fill = linear([x, y], [x + width * 0.7, y + depth], [0, shade(turf, 0.12)], [1, shade(turf, -0.1)]);
    return [
      ...[11, 7, 3.5].map((fall) =>
        group([path(d, { fill: SHADOW, alpha: level === 0 ? 0.12 : 0.075 })], { x: fall * 0.7, y: fall }),
      ),
      group([path(d, { fill: '#eef0b8', alpha: 0.4 })], { x: -2, y: -3 }),
      path(d, { fill }),
      path(d, { stroke: '#6b6230', strokeWidth: 1.3, alpha: 0.5 }),
    ];
  });
}

function tree({ x, y }: Point, radius: number, chance: Scatter): Shape {
  const leaf = chance.pick(['#3f6d2e', '#4d7a31', '#35612f', '#5b8235']);
  const turn = chance.between(0, 1);
  const lobes = Array.from({ length: 8 }, (_, i) => {
    const angle = turn + (i * Math.PI) / 4;
    const reach = radius * chance.between(0.52, 0.68);
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
  });
  const lit = lobes.map((lobe) => ({ x: lobe.x * 0.84 - 2, y: lobe.y * 0.84 - 3 }));
  const sun = radial([-radius / 4, -radius / 3], radius * 0.8, [0, '#c4d877', 0.6], [1, '#c4d877', 0]);
  const leaves = (count: number, from: number): Point[] =>
    chance.points(count, { x: radius * from, y: radius * from, width: radius, height: radius });
  return group(
    [
      dabs([...lobes, { x: 0, y: 0 }], radius * 0.86, shade(leaf, -0.42)),
      dabs([...lit, { x: 0, y: 0 }], radius * 0.72, leaf),
      circle(-radius / 4, -radius / 3, radius * 0.8, { fill: sun }),
      dabs(leaves(14, -0.68), radius * 0.14, shade(leaf, 0.36), { alpha: 0.6 }),
      dabs(leaves(12, -0.4), radius * 0.13, shade(leaf, -0.4), { alpha: 0.5 }),
    ],
    { x, y },
  );
}

function grove(points: readonly Point[], least: number, most: number, chance: Scatter): Shape[] {
  const fall = most * 0.36;
  return [
    ...points.map(({ x, y }) => blot(x + fall, y + fall * 1.2, most * 1.25, most * 1.2, SHADOW, 0.6)),
    ...points.toSorted((a, b) => a.y - b.y).map((at) => tree(at, chance.between(least, most), chance)),
  ];
}

/** Ground that fades into the grass around it. */
export function bed(d: string, colour: string, alpha: number): Shape[] {
  return [
    ...[18, 9].map((strokeWidth) => path(d, { stroke: colour, strokeWidth, alpha: alpha * 0.25 })),
    path(d, { fill: colour, alpha }),
  ];
}

export function wood({ outline, d, chance }: Site): Shape[] {
  return [
    ...bed(d, '#4a5e2b', 0.85),
    dabs(strewn(chance, outline, 8), 3, '#8b7a3a', { alpha: 0.5 }),
    ...grove(spaced(strewn(chance, shrunk(outline, 0.86), 5), 39), 24, 34, chance),
  ];
}

/** A ring of trees and one in the middle, which fill a cell and keep within it. */
export function copse({ outline, d, chance }: Site): Shape[] {
  const middle = centreOf(outline);
  const ring = outline.map((corner) => between(middle, corner, chance.between(0.5, 0.6)));
  const size = outline.length === 4 ? 27 : 23;
  return [...bed(d, '#4a5e2b', 0.85), ...grove([...ring, middle], size - 4, size + 3, chance)];
}

export function stones(points: readonly Point[], size: number, colour: string = '#b5ad9b'): Shape[] {
  const length = { x: size * 0.3, y: size * 0.1 };
  return [
    group([dabs(points, size, SHADOW, { alpha: 0.45, length })], { x: size * 0.2, y: size * 0.28 }),
    dabs(points, size, shade(colour, -0.2), { length }),
    group([dabs(points, size * 0.66, shade(colour, 0.2), { length })], { x: -size * 0.1, y: -size * 0.14 }),
  ];
}

export function rough({ outline, d, chance }: Site): Shape[] {
  return [
    ...bed(d, '#ad9c62', 0.8),
    dabs(strewn(chance, outline, 22), 2, '#6b5a33', { alpha: 0.45 }),
    ...stones(strewn(chance, outline, 2.4), 5),
    ...stones(strewn(chance, outline, 0.6), 12),
    ...grove(spaced(strewn(chance, outline, 0.8), 30), 8, 13, chance),
  ];
}

export function marsh({ outline, d, chance }: Site): Shape[] {
  const pools = spaced(strewn(chance, shrunk(outline, 0.8), 3), 26).map(({ x, y }) =>
    ellipse(x, y, chance.between(13, 27), chance.between(7, 13), { fill: '#679a9a' }),
  );
  const reeds = strewn(chance, outline, 3.6);
  const blades = reeds.map(({ x, y }) => `M${x.toFixed(0)} ${y.toFixed(0)}l-5-10m5 10l0-14m0 14l5-11`);
  return [
    ...bed(d, '#5d7747', 0.85),
    ...pools.map((pool) => ({ ...pool, stroke: '#47583a', strokeWidth: 5 })),
    ...pools,
    path(blades.join(''), { stroke: '#c6c878', strokeWidth: 1.3 }),
    group([dabs(reeds, 2.4, '#5a3a1c', { length: { x: 0, y: 3 } })], { y: -14 }),
  ];
}

export function road({ outline, d, chance }: Site): Shape[] {
  return [
    ...bed(d, '#c9b27a', 0.95),
    path(d, { stroke: '#8a7c45', strokeWidth: 3, alpha: 0.35, dash: [23, 9] }),
    dabs(strewn(chance, outline, 1.2), 16, '#b2975e', { alpha: 0.25 }),
    dabs(strewn(chance, outline, 14), 1.8, '#7d6538', { alpha: 0.4 }),
    dabs(strewn(chance, outline, 10), 2, '#f0e3b8', { alpha: 0.6 }),
    ...stones(strewn(chance, outline, 0.4), 4),
  ];
}

export function river({ outline, d, chance }: Site): Shape[] {
  const midstream = (point: Point): boolean =>
    [-14, 14].every((off) => contains(outline, { x: point.x + off, y: point.y + off / 2 }));
  const ripples = strewn(chance, outline, 3)
    .filter(midstream)
    .map(({ x, y }) => `M${(x - 7).toFixed(0)} ${y.toFixed(0)}q3.5-3 7 0t7 0`);
  return [
    path(d, { stroke: '#4c6a30', strokeWidth: 26, alpha: 0.35 }),
    path(d, { stroke: '#c4b47e', strokeWidth: 14 }),
    path(d, { fill: '#3d7f9f' }),
    ...[30, 18].map((strokeWidth) => path(d, { stroke: '#9fcdc4', strokeWidth, alpha: 0.16 })),
    path(d, { stroke: '#d5e6cf', strokeWidth: 2, alpha: 0.6 }),
    path(ripples.join(''), { stroke: '#d9f0f2', strokeWidth: 1.1, alpha: 0.5 }),
  ];
}

export function ford({ outline, chance, rivers }: Site): Shape[] {
  const wet = (density: number): Point[] =>
    strewn(chance, outline, density).filter((point) => rivers.some((water) => contains(water, point)));
  return [
    dabs(wet(26), 22, '#c9d2a8', { alpha: 0.55 }),
    dabs(wet(9), 11, '#dccb94', { alpha: 0.55 }),
    dabs(wet(8), 1.3, '#ffffff', { alpha: 0.7, length: { x: 7, y: 0 } }),
    ...stones(wet(5), 5, '#c4bba4'),
  ];
}
