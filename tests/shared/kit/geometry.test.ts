import * as fc from 'fast-check';
import { Polygon } from '@flatten-js/core';
import { expect, test } from 'vitest';
import { foesOf } from '@shared/kit/melee';
import { blockAt, boxOf, cornersOf, overlaps, slideUntil } from '@shared/space/block';
import { arcOf, ARCS, contactOf, squareUp } from '@shared/space/contact';
import { bearing, headingOf, poseOf, shifted, turnBetween } from '@shared/space/pose';

const block = (x, y, facing = 0) => ({ x, y, facing, width: 3, depth: 2 });
const inches = fc.integer({ min: 0, max: 800 }).map((n) => n / 100);
const anyBlock = fc.tuple(inches, inches, fc.integer({ min: 0, max: 359 })).map((pose) => block(...pose));
const SEEDED = { seed: 1, numRuns: 300 };

test('facings run clockwise from the top of the table', () => {
  expect(shifted(block(5, 5), 0, 2)).toEqual({ x: 5, y: 3, facing: 0 });
  expect(bearing({ x: 0, y: 0 }, { x: 1, y: 0 })).toBe(90);
  expect(turnBetween(350, 20)).toBe(30);
});

test('poses are rounded to hundredths and whole degrees, with no negative zero', () => {
  expect(poseOf({ x: 1.2349, y: -0.001, facing: -360.2 })).toEqual({ x: 1.23, y: 0, facing: 0 });
});

test.each([
  [10, 5, 'front'],
  [13.4, 7, 'front'],
  [13.6, 7, 'right'],
  [5, 10, 'left'],
  [9, 14, 'rear'],
])('(%d, %d) is in the %s arc of a unit at (10, 10)', (x, y, arc) => {
  expect(arcOf(block(10, 10), { x, y })).toBe(arc);
});

test('touching is not overlapping', () => {
  expect(overlaps(block(5, 5), block(8, 5))).toBe(false);
  expect(overlaps(block(5, 5), block(7.9, 5))).toBe(true);
});

test('overlap agrees with a geometry library', async () => {
  const shape = (it, inset) =>
    new Polygon(cornersOf({ ...it, width: 3 - inset, depth: 2 - inset }).map(({ x, y }) => [x, y]));
  const meet = (a, b, inset) => shape(a, inset).intersect(shape(b, inset)).length > 0;
  await fc.assert(
    fc.property(anyBlock, anyBlock, (a, b) => (overlaps(a, b) ? meet(a, b, 0) : !meet(a, b, 0.1))),
    SEEDED,
  );
});

test('a sliding block overlaps nothing on the way to where it is stopped', async () => {
  await fc.assert(
    fc.property(anyBlock, anyBlock, (a, b) => {
      fc.pre(!overlaps(a, b));
      const until = Math.min(12, slideUntil(boxOf(a), headingOf(a.facing), boxOf(b)));
      for (let gone = 0; gone <= until; gone += 0.2) {
        expect(overlaps({ ...blockAt(a, shifted(a, a.facing, gone)), width: 2.98 }, b)).toBe(false);
      }
    }),
    SEEDED,
  );
});

test('a unit squared up to an edge is in contact with that edge, at any angle', async () => {
  await fc.assert(
    fc.property(anyBlock, anyBlock, fc.constantFrom(...ARCS), (a, b, arc) => {
      const squared = blockAt(
        a,
        squareUp(a, b, arc, () => true),
      );
      expect(contactOf(squared, b)?.arc).toBe(arc);
      expect(overlaps(squared, b)).toBe(false);
    }),
    SEEDED,
  );
});

test('a unit that cannot be centred is squared up where it struck, or not at all', () => {
  const [attacker, defender] = [block(11, 12), block(10, 10, 180)];
  expect(squareUp(attacker, defender, 'front', ({ x }) => x > 10.5)).toEqual({ x: 11, y: 12, facing: 0 });
  expect(squareUp(attacker, defender, 'front', () => false)).toBeNull();
});

test.each([
  ['moves', { y: 7 }],
  ['turns', { facing: 170 }],
  ['shrinks', { depth: 1 }],
  ['is lost', { status: 'lost' }],
  ['changes sides', { side: 'south' }],
])('a melee ends when the foe %s, and is back when that is undone', (_, change) => {
  const us = { ...block(10, 10), id: 'us', side: 'south', status: 'fighting' };
  const them = { ...block(10, 8, 180), id: 'them', side: 'north', status: 'fighting', strength: 5 };
  const wounded = { ...them, strength: 4 };
  expect(foesOf({ units: [us, them] }, us)).toEqual([them]);
  expect(foesOf({ units: [us, wounded] }, us)).toEqual([wounded]);
  expect(foesOf({ units: [us, { ...them, ...change }] }, us)).toEqual([]);
  expect(foesOf({ units: [us, them] }, us)).toEqual([them]);
});
