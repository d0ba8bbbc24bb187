import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableSchema } from '@shared/kit/scenario';
import { OPEN_SIGHT, openSight, randomTable } from '@shared/space/random-table';
import { goingAt, TERRAIN_KINDS, terrainAt } from '@shared/space/terrain';

const USUAL = { width: 72, depth: 48, zoneDepth: 12 };
const sizes = fc.oneof(
  fc.constantFrom(USUAL, { width: 48, depth: 36, zoneDepth: 8 }),
  fc.record({
    width: fc.integer({ min: 12, max: 144 }),
    depth: fc.integer({ min: 24, max: 96 }),
    zoneDepth: fc.integer({ min: 4, max: 11 }),
  }),
);

test('a table is the same from both edges, with clear zones and mostly open sight', async () => {
  await fc.assert(
    fc.property(fc.string(), sizes, (seed, size) => {
      const { table, zones } = randomTable(seed, size);
      expect(tableSchema.parse(table)).toEqual(table);
      expect(openSight(table, size.zoneDepth)).toBeGreaterThanOrEqual(OPEN_SIGHT);
      for (const { kind, outline } of table.terrain) {
        const corners = table.terrain.flatMap((other) => (other.kind === kind ? other.outline : []));
        const lonely = outline.filter(
          ({ x, y }) =>
            !corners.some((it) => Math.hypot(it.x + x - size.width, it.y + y - size.depth) < 0.05),
        );
        expect(lonely).toEqual([]);
      }
      const going = new Set();
      for (let x = zones.north.x; x <= zones.north.x + zones.north.width; x++)
        for (let y = 0; y <= size.zoneDepth; y++) going.add(goingAt(table, { x, y }));
      expect([...going]).toEqual(['open']);
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('a seed always gives its own table, and between them they use every kind of terrain', () => {
  const tables = Array.from({ length: 60 }, (_, seed) => randomTable(String(seed), USUAL).table);
  expect(randomTable('7', USUAL).table).toEqual(tables[7]);
  expect(new Set(tables.map((table) => JSON.stringify(table))).size).toBe(60);
  expect(Math.min(...tables.map(({ terrain }) => terrain.length))).toBeGreaterThanOrEqual(6);
  const close = randomTable('close', { ...USUAL, close: true }).table;
  expect(new Set([...tables, close].flatMap(({ terrain }) => terrain.map(({ kind }) => kind)))).toEqual(
    new Set(TERRAIN_KINDS),
  );
  const bridged = tables.find(({ terrain }) => terrain.some(({ kind }) => kind === 'bridge'));
  expect(terrainAt(bridged, { x: 36, y: 24 }).sort()).toEqual(['bridge', 'river', 'road']);
});
