import type { Point } from '../../space/pose';
import { scatter } from '../../space/scatter';
import { dabs } from '../scatter';
import { blot, group, line, rect, type Shape } from '../shapes';
import type { Ground } from './theme';

/** The shapes with a copy to either side, so that what runs off one end of a strip comes in at the other. */
export function wrapped(shapes: Shape[], length: number): Shape[] {
  return [-length, 0, length].map((x) => group(shapes, { x }));
}

/** A line that wanders, but ends level with its start so that the strip can repeat. */
function wander(length: number, y: number, sway: number, waves: number, phase: number): Point[] {
  const steps = 12 * waves + 12;
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: (i / steps) * length,
    y: y + sway * Math.sin(phase + (i / steps) * waves * 2 * Math.PI),
  }));
}

/** A strip of track that repeats after `length`: patchy, gritty and rutted by earlier races. */
export function trackSurface({ base, light, dark, rut }: Ground, length: number, depth: number): Shape[] {
  const chance = scatter('track');
  const area = { x: 0, y: 0, width: length, height: depth };
  const grains = (length * depth) / 1000;

  const patches = chance
    .points(grains / 5, area)
    .map(({ x, y }, i) =>
      blot(x, y, chance.between(30, 110), chance.between(20, 56), i % 2 ? light : dark, 0.24),
    );
  const ruts = Array.from({ length: Math.round(depth / 80) }, (_, i) => {
    const points = wander(
      length,
      (i + chance.between(0, 1)) * 80,
      chance.between(10, 34),
      chance.pick([1, 1, 2]),
      chance.between(0, 7),
    );
    const worn = {
      dash: [length * chance.between(0.2, 0.4), length * 0.07] as const,
      alpha: chance.between(0.5, 1),
    };
    const track = [
      line(points, { stroke: rut, strokeWidth: 3.4, ...worn, alpha: 0.14 * worn.alpha }),
      group([line(points, { stroke: light, strokeWidth: 1.2, ...worn })], { y: 2, alpha: 0.6 }),
    ];
    return group([...track, group(track, { y: 30 })]);
  });
  const pebbles = chance.points(grains / 4, area);

  return [
    rect(-1, -1, length + 2, depth + 2, { fill: base }),
    ...wrapped(patches, length),
    ...ruts,
    dabs(chance.points(grains * 9, area), 1.3, rut, { alpha: 0.26 }),
    dabs(chance.points(grains * 9, area), 1.4, light, { alpha: 0.7 }),
    dabs(chance.points(grains * 2, area), 2.6, dark, { alpha: 0.3 }),
    group([dabs(pebbles, 2.8, rut, { alpha: 0.4 })], { x: 0.7, y: 0.9 }),
    dabs(pebbles, 2.2, light),
  ];
}
