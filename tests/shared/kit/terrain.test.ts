import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { costOfMove, inchesFor } from '@shared/space/ground';
import { patch, plot, ribbon } from '@shared/space/outlines';
import { contains } from '@shared/space/polygon';
import { waypoint } from '@shared/space/routes';
import { isInSight } from '@shared/space/sight';
import { forcedMove, sweep } from '@shared/space/sweep';
import { goingAt, isSheltered, terrainAt } from '@shared/space/terrain';

const block = (x, y, facing = 0) => ({ x, y, facing, width: 3, depth: 2 });
/** A band across the table, from y = 8 to y = 12. */
const band = (kind, width = 48, x = 24) => ({ kind, outline: plot(x, 10, width, 4) });
const tableOf = (...terrain) => ({ width: 48, depth: 36, terrain });
const around = (table, pieces = [], footing = 'any') => ({ table, footing, pieces, solid: pieces });

test.each([
  [['hill'], 'open'],
  [['road'], 'open'],
  [['wood'], 'difficult'],
  [['rough'], 'difficult'],
  [['marsh'], 'difficult'],
  [['wall'], 'difficult'],
  [['ruin'], 'difficult'],
  [['wood', 'road'], 'open'],
  [['building'], 'impassable'],
  [['river'], 'impassable'],
  [['river', 'road'], 'impassable'],
  [['river', 'ford'], 'difficult'],
  [['river', 'bridge'], 'open'],
])('%j is %s', (kinds, going) => {
  expect(goingAt(tableOf(...kinds.map((kind) => band(kind))), { x: 24, y: 10 })).toBe(going);
});

test('the terrain at a point is that of every outline round it, whatever was asked before', async () => {
  const table = tableOf(
    { kind: 'hill', outline: patch(4, 4, 9, 7) },
    { kind: 'road', outline: ribbon(2, [0, 1], [5, 4], [9, 9]) },
    { kind: 'ruin', outline: plot(5, 5, 2, 2) },
    { kind: 'wall', outline: plot(2.5, 5.5, 0.4, 0.4) },
  );
  const inches = fc.integer({ min: -5, max: 45 }).map((fifths) => fifths / 5);
  await fc.assert(
    fc.property(fc.record({ x: inches, y: inches }), (point) => {
      const under = table.terrain.filter(({ outline }) => contains(outline, point));
      expect(terrainAt(table, point)).toEqual(under.map(({ kind }) => kind));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('difficult ground costs double from when the front enters until the rear is out', () => {
  const table = tableOf(band('rough'));
  expect(costOfMove(table, block(24, 15), 0, 4)).toBeCloseTo(6);
  expect(inchesFor(table, block(24, 15), 0, 6)).toBeCloseTo(4);
  expect(costOfMove(table, block(24, 15), 0, 10)).toBeCloseTo(16);
  expect(inchesFor(table, block(24, 15), 0, 16)).toBeCloseTo(10);
});

describe('a river', () => {
  const table = tableOf(band('river'), band('ford', 6, 10), band('bridge', 6, 36));

  test.each([
    ['stops a unit at the bank', 24, 'any', 2],
    ['is crossed at a ford', 10, 'any', 10],
    ['stops a unit that is partly off the ford', 12, 'any', 2],
    ['is not forded by troops that need open ground', 10, 'open', 2],
    ['is crossed by them at a bridge', 36, 'open', 10],
  ])('%s', (_, x, footing, inches) => {
    expect(sweep(around(table, [], footing), block(x, 15), 0, 10).inches).toBeCloseTo(inches);
  });

  test('is got over by the nearest crossing that the troops can use', () => {
    expect(waypoint(table, 'any', { x: 18, y: 18 }, { x: 18, y: 3 }).x).toBeLessThan(14);
    expect(waypoint(table, 'open', { x: 18, y: 18 }, { x: 18, y: 3 }).x).toBeGreaterThan(24);
  });
});

test('a forced move stops at a unit, and reports the table edge', () => {
  const other = block(24, 10);
  expect(forcedMove(around(tableOf(), [other]), block(24, 15), 0, 6)).toMatchObject({
    to: { y: 12 },
    obstacle: { piece: other },
  });
  expect(forcedMove(around(tableOf()), block(24, 33), 180, 6).obstacle).toEqual({
    kind: 'edge',
    edge: 'south',
  });
});

test('a forced move through a friend stops short if it cannot get right through', () => {
  const through = { ...around(tableOf(), [block(24, 10)]), solid: [] };
  expect(forcedMove(through, block(24, 15), 0, 8).to.y).toBe(7);
  expect(forcedMove(through, block(24, 15), 0, 6).to.y).toBe(12);
});

test.each([
  ['wood', 20, 10.5, true],
  ['wood', 20, 9.5, false],
  ['wood', 10.5, 20, true],
  ['wood', 20, 4, false],
  ['hill', 20, 9, true],
  ['hill', 20, 4, false],
  ['building', 20, 4, false],
  ['ruin', 20, 4, true],
  ['wall', 20, 4, true],
])('across a %s, from y = %d to y = %d, sight is %s', (kind, from, to, seen) => {
  expect(isInSight(tableOf(band(kind)), { x: 24, y: from }, { x: 24, y: to }, [])).toBe(seen);
});

test('a unit blocks sight, except from higher ground', () => {
  const look = (table) => isInSight(table, { x: 24, y: 10 }, { x: 24, y: 20 }, [block(24, 15)]);
  expect(look(tableOf())).toBe(false);
  expect(look(tableOf(band('hill')))).toBe(true);
});

test('a wall shelters only the unit close behind it', () => {
  const table = tableOf({ kind: 'wall', outline: plot(24, 10, 10, 0.5) });
  expect(isSheltered(table, block(24, 8.5), { x: 24, y: 20 })).toBe(true);
  expect(isSheltered(table, block(24, 8.5), { x: 24, y: 2 })).toBe(false);
  expect(isSheltered(table, block(24, 4), { x: 24, y: 20 })).toBe(false);
});
