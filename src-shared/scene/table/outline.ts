import { boundsOf, contains, edgesOf, type Polygon } from '../../space/polygon';
import { between, distance, type Point } from '../../space/pose';
import type { Scatter } from '../../space/scatter';
import { box, group, type Group, type Shape } from '../shapes';

/** The table's art is drawn at this many units to the inch, and handed out in inches. */
export const INCH = 40;

export function inInches(shapes: readonly Shape[]): Group {
  return group(shapes, { scale: 1 / INCH });
}

export function centreOf(outline: Polygon): Point {
  const { x, y, width, depth } = boundsOf(outline);
  return { x: x + width / 2, y: y + depth / 2 };
}

export function shrunk(outline: Polygon, share: number): Point[] {
  const centre = centreOf(outline);
  return outline.map((point) => between(centre, point, share));
}

/** Path data for an outline with its corners eased. It never strays far from the outline that the rules use. */
export function eased(
  outline: Polygon,
  isSharp: (corner: Point) => boolean = () => false,
  ease: number = 2.5 * INCH,
): string {
  const write = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const corners = edgesOf(outline).map(([corner, next], index) => {
    const last = outline.at(index - 1) ?? corner;
    const reach = isSharp(corner) ? 0 : ease;
    const cut = (to: Point): Point => between(corner, to, Math.min(0.5, reach / (distance(corner, to) || 1)));
    return `${index === 0 ? 'M' : 'L'}${write(cut(last))}Q${write(corner)} ${write(cut(next))}`;
  });
  return `${corners.join('')}Z`;
}

/** Points strewn over an outline, so many to the square inch. */
export function strewn(chance: Scatter, outline: Polygon, density: number): Point[] {
  const { x, y, width, depth } = boundsOf(outline);
  const count = Math.min(20_000, (density * width * depth) / INCH ** 2);
  return chance.points(count, box(x, y, width, depth)).filter((point) => contains(outline, point));
}

/** Those of the points that keep their distance from the ones before them. */
export function spaced(points: readonly Point[], gap: number): Point[] {
  const kept: Point[] = [];
  for (const point of points) if (kept.every((other) => distance(point, other) >= gap)) kept.push(point);
  return kept;
}

/** Points along a line, ends included, about a step apart. */
export function along(from: Point, to: Point, step: number): Point[] {
  const steps = Math.max(1, Math.round(distance(from, to) / step));
  return Array.from({ length: steps + 1 }, (_, i) => between(from, to, i / steps));
}
