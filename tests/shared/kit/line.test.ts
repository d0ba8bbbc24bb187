import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hingeOf, legsOf, wheeled, wingOf } from '@shared/kit/line';
import { cornersOf } from '@shared/space/block';
import { distance, towards } from '@shared/space/pose';

const block = (x, y, facing = 0) => ({ x, y, facing, width: 4, depth: 2 });
const LINE = [block(14, 21), block(10, 21), block(18, 21)];

test('a line wheels on the front corner of its inner wing', () => {
  expect(hingeOf(LINE, 90)).toEqual({ x: 20, y: 20 });
  expect(wheeled(LINE, 90)).toEqual([14, 10, 18].map((y) => ({ x: 19, y, facing: 90 })));
  expect(wheeled(LINE, -90)).toEqual([14, 18, 10].map((y) => ({ x: 9, y, facing: 270 })));
});

test('its wings are its own, whichever way it faces', () => {
  expect(
    wingOf(
      LINE.map((it) => ({ ...it, facing: 180 })),
      1,
    ).x,
  ).toBe(10);
});

test('any wheel keeps the line’s shape, and leaves the hinge where it was', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -180, max: 180 }), (degrees) => {
      const [a, b, c] = wheeled(LINE, degrees).map((pose) => ({ ...pose, width: 4, depth: 2 }));
      expect(distance(b, c)).toBeCloseTo(8, 1);
      expect(distance(a, b)).toBeCloseTo(4, 1);
      const corner = degrees < 0 ? cornersOf(b)[0] : cornersOf(c)[1];
      expect(distance(corner, hingeOf(LINE, degrees))).toBeLessThan(0.02);
    }),
    { seed: 1 },
  );
});

test('two legs and one pivot reach the place that a wheel asks for', () => {
  const [, outer] = wheeled(LINE, 30, LINE[2]);
  const [before, after] = legsOf(LINE[1], outer);
  expect(before).toBeCloseTo(8 * Math.tan(Math.PI / 12), 1);
  expect(distance(towards(towards(LINE[1], 0, before), 30, after), outer)).toBeLessThan(0.02);
});
