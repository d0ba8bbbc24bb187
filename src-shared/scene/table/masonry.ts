import { contains, edgesOf, type Polygon } from '../../space/polygon';
import { between, distance, type Point } from '../../space/pose';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { circle, group, line, polygon, type Shape } from '../shapes';
import { SHADOW, stones, type Site } from './country';
import { along, centreOf, shrunk, strewn } from './outline';

export const STONE = '#d3c9b0';
const TILE = '#b95f38';

export function shadowOf(outline: Polygon, height: number): Shape[] {
  return [0.35, 0.7, 1].map((share) =>
    group([polygon(outline, { fill: SHADOW, alpha: 0.2 })], { x: height * share * 0.8, y: height * share }),
  );
}

/** A run of dressed blocks. */
export function course(from: Point, to: Point, thickness: number, stone: string = STONE): Shape[] {
  const run = (stroke: string, strokeWidth: number, more = {}): Shape =>
    line([from, to], { stroke, strokeWidth, flatEnds: true, ...more });
  return [
    group([run(SHADOW, thickness + 2, { alpha: 0.42 })], { x: 4, y: 5 }),
    run(shade(stone, -0.5), thickness + 2),
    run(stone, thickness - 1, { dash: [13, 1.5] }),
  ];
}

export function wall({ outline, chance }: Site): Shape[] {
  return [
    ...shadowOf(outline, 10),
    polygon(outline, { fill: shade(STONE, -0.42), stroke: shade(STONE, -0.58), strokeWidth: 2 }),
    ...stones(strewn(chance, outline, 34), 8, STONE),
  ];
}

/** A hipped roof over any outline: each eave slopes up to the nearest part of the ridge. */
export function building({ outline }: Site, roof: string = TILE): Shape[] {
  const centre = centreOf(outline);
  const edges = edgesOf(outline);
  const lengths = edges.map(([a, b]) => distance(a, b));
  const [longest, shortest] = [Math.max(...lengths) || 1, Math.min(...lengths)];
  const [start = centre, end = centre] = edges[lengths.indexOf(longest)] ?? [];
  const half = outline.length === 4 ? (longest - shortest * 0.8) / longest / 2 : 0;
  const ridgeEnd = (way: number): Point => ({
    x: centre.x + (end.x - start.x) * half * way,
    y: centre.y + (end.y - start.y) * half * way,
  });
  const top = (corner: Point): Point =>
    ridgeEnd(distance(corner, ridgeEnd(1)) < distance(corner, ridgeEnd(-1)) ? 1 : -1);

  const slopes = edges.flatMap(([a, b]) => {
    const eave = between(a, b, 0.5);
    const sun = ((centre.x - eave.x) * 0.6 + (centre.y - eave.y) * 0.8) / (distance(centre, eave) || 1);
    const tile = shade(roof, sun * 0.24 - 0.04);
    const rows = [0.1, 0.3, 0.5, 0.7].map((up) =>
      line([between(a, top(a), up), between(b, top(b), up)], {
        stroke: shade(tile, -0.22),
        strokeWidth: 5,
        dash: [1.4, 4],
        flatEnds: true,
      }),
    );
    return [
      polygon([a, b, top(b), top(a)], { fill: tile, stroke: shade(roof, -0.45), strokeWidth: 1.6 }),
      ...rows,
    ];
  });
  return [
    polygon(shrunk(outline, 1.2), { fill: '#c2ae78', alpha: 0.6 }),
    ...shadowOf(outline, 20),
    ...slopes,
  ];
}

export function ruin({ outline, chance }: Site): Shape[] {
  const walls = edgesOf(outline).flatMap(([a, b]) => [
    ...course(a, between(a, b, chance.between(0.25, 0.5)), 9),
    ...course(between(a, b, chance.between(0.72, 0.9)), b, 9),
  ]);
  const columns = edgesOf(shrunk(outline, 0.56))
    .flatMap(([a, b]) => along(a, b, 40).slice(1))
    .filter(() => chance.chance(0.75))
    .flatMap(({ x, y }) => [
      dabs([{ x: x + 6, y: y + 7 }], 13, SHADOW, { alpha: 0.38, length: { x: 10, y: 12 } }),
      circle(x, y, 7.5, { fill: '#ece5d2', stroke: '#857b66', strokeWidth: 1.2 }),
      circle(x, y, 4, { stroke: '#b9af98' }),
    ]);
  return [
    polygon(outline, { fill: '#b9b08f', alpha: 0.9 }),
    dabs(strewn(chance, outline, 5), 13, '#d8d0b6', { alpha: 0.6, flatEnds: true, length: { x: 16, y: 2 } }),
    dabs(strewn(chance, outline, 3), 10, '#71893f', { alpha: 0.55 }),
    ...stones(strewn(chance, shrunk(outline, 1.15), 2.5), 6, STONE),
    ...walls,
    ...columns,
  ];
}

/** The parapets stand on the sides that cross the water. */
export function bridge({ outline, chance, rivers }: Site): Shape[] {
  const sides = edgesOf(outline).filter(([a, b]) =>
    rivers.some((water) => contains(water, between(a, b, 0.5))),
  );
  const paving = (colour: string): Shape =>
    dabs(strewn(chance, shrunk(outline, 0.92), 9), 7, colour, {
      alpha: 0.7,
      flatEnds: true,
      length: { x: 11, y: 0 },
    });
  return [
    ...sides.map((side) => line(side, { stroke: SHADOW, strokeWidth: 30, alpha: 0.25, flatEnds: true })),
    polygon(outline, { fill: '#b9ab8a', stroke: '#8d7f60', strokeWidth: 1.5 }),
    paving('#d2c6a7'),
    paving('#a39573'),
    ...sides.flatMap(([a, b]) => [...course(a, b, 10), ...stones([a, b], 15, STONE)]),
  ];
}
