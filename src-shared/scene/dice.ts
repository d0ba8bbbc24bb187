import { shade } from './colour';
import { circle, group, linear, rect, text, type Shape } from './shapes';

/** Places on a three by three grid, read like a page. */
const PIPS: Record<number, readonly number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

const BONE = '#fbf4e2';
const INK = '#24180f';

/** A bone die in a box from -1 to 1, with its shadow a little outside. One with more than six sides has numerals. */
export function dieShape(face: number, sides: number = 6): Shape {
  const pips = (sides > 6 ? undefined : PIPS[face])?.map((place) =>
    circle(((place % 3) - 1) * 5, (Math.floor(place / 3) - 1) * 5, face === 1 ? 2.7 : 2, {
      fill: face === 1 ? '#b3261e' : INK,
    }),
  );
  return group(
    [
      rect(-9, -8, 20.5, 20.5, { radius: 5, fill: INK, alpha: 0.35 }),
      rect(-10, -10, 20, 20, { radius: 4.2, fill: shade(BONE, -0.22), stroke: '#5a4630', strokeWidth: 0.6 }),
      rect(-9.5, -9.5, 18.4, 18.2, { radius: 4, fill: linear([-9, -9], [9, 9], [0, '#ffffff'], [1, BONE]) }),
      ...(pips ?? [text(String(face), 0, 0, { size: 12, weight: 700, anchor: 'middle', fill: INK })]),
    ],
    { scale: 0.1 },
  );
}
