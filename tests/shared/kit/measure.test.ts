import { expect, test } from 'vitest';
import { gapBetween, groundSeen, inUnit, rimOf } from '@shared/kit/measure';
import { distanceTo } from '@shared/space/block';
import { contains } from '@shared/space/polygon';
import { distance } from '@shared/space/pose';
import { ancients, ground, north, south, table } from '../../support/ancients';

const block = (x, y, facing = 0) => ({ x, y, facing, width: 4, depth: 2 });

test.each([
  ['two points', { x: 0, y: 0 }, { x: 3, y: 4 }, 5],
  ['a unit and a point', block(10, 10), { x: 11, y: 2 }, 7],
  ['units face to face', block(10, 10), block(11, 2, 180), 6],
  ['units corner to corner', block(10, 10), block(17, 4), 5],
  ['a corner and an edge', block(10, 10), block(10, 0, 45), 9 - 3 / Math.SQRT2],
  ['units in contact', block(10, 10), block(11, 8, 180), 0],
])('the ruler takes the shortest way between %s', (_, a, b, inches) => {
  expect(distance(...gapBetween(a, b))).toBeCloseTo(inches, 6);
  expect(distance(...gapBetween(b, a))).toBeCloseTo(inches, 6);
});

test('lengths in words turn into centimetres, and nothing else does', () => {
  const words = 'Uses 2.5", with 10" left; 2 stands are "lost".';
  expect(inUnit(words, 'centimetres')).toBe('Uses 6.4 cm, with 25.4 cm left; 2 stands are "lost".');
  expect(inUnit(words, 'inches')).toBe(words);
});

test('a range all round is measured from every edge', () => {
  const unit = block(10, 10, 30);
  const rim = rimOf(unit, { inches: 4, spread: 'around' });
  expect(rim.length).toBeGreaterThan(60);
  for (const point of rim) expect(distanceTo(unit, point)).toBeCloseTo(4, 6);
});

test('dead ground lies behind woods and formed troops, and outside the front arc', () => {
  const units = [
    south('eye', 'archers', 24, 30),
    north('screen', 'hoplites', 32, 20),
    north('lurker', 'archers', 24, 8),
  ];
  const state = table(units, { terrain: [ground('wood', 24, 18, 6, 6)] });
  const outlook = ancients.tabletop.outlook(state, 'eye');
  const slivers = groundSeen(state.table, outlook);
  const isLit = (x, y) => slivers.some((sliver) => contains(sliver, { x, y }));
  expect(outlook.seen).toEqual(['screen']);
  expect([isLit(24.1, 24), isLit(24.1, 19.3), isLit(10, 5)]).toEqual([true, true, true]);
  expect([isLit(24.1, 18.7), isLit(24.1, 8), isLit(40, 11), isLit(40, 28)]).toEqual([
    false,
    false,
    false,
    false,
  ]);
});
