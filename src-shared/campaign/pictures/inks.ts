import { text, type Shape, type TextStyle } from '../../scene/shapes';
import type { Scatter } from '../../space/scatter';
import { between, type Spot } from '../chart';

export const INKS = {
  paper: '#f0e0b6',
  stain: '#c9a765',
  ink: '#43301c',
  sea: '#a9c8c0',
  deep: '#6f9fa3',
  seaInk: '#2c5560',
  leaf: '#8a9a58',
  red: '#9c2b20',
  gold: '#d9a93c',
} as const;

function written([x, y]: Spot): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** Path data for a line that rounds off every corner of a course. */
export function flowing(course: readonly Spot[], closed: boolean = false): string {
  const [first, last] = [course[0], course.at(-1)];
  if (!first || !last) return '';
  const bends = course.map((spot, index) => {
    const next = course[index + 1] ?? (closed ? first : spot);
    return `Q${written(spot)} ${written(between(spot, next))}`;
  });
  return `M${written(closed ? between(last, first) : first)}${bends.join('')}${closed ? 'Z' : ''}`;
}

/** Spots about `step` apart along a course, each pushed up to `stray` off it. */
export function along(course: readonly Spot[], step: number, stray: number, chance: Scatter): Spot[] {
  return course.flatMap((from, index): Spot[] => {
    const to = course[index + 1];
    if (!to) return [from];
    const count = Math.max(1, Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / step));
    return Array.from({ length: count }, (_, part) => {
      const [x, y] = between(from, to, part / count);
      return [x + chance.between(-stray, stray), y + chance.between(-stray, stray)];
    });
  });
}

/** Words with a rim of paper, so that they can be read over whatever is drawn beneath. */
export function rimmed(words: string, x: number, y: number, style: TextStyle): Shape[] {
  return [text(words, x, y, { ...style, rim: { colour: INKS.paper, width: Math.max(2.2, style.size / 7) } })];
}

export function traced(course: readonly Spot[]): string {
  return `M${course.map(written).join('L')}`;
}
