import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tableSchema } from '@shared/kit/scenario';
import { canReach } from '@shared/sandbox/reachability';
import { surfaceOf } from '@shared/sandbox/shapes';
import { besideOf, cellsIn } from '@shared/space/cell-shapes';
import { CELL, cellsOf, GRID_KINDS, sizeOfGrid, type Grid } from '@shared/space/grid';
import { isBarred } from '@shared/space/ground';
import type { OwnTerrain, TerrainEffect } from '@shared/space/own-terrain';
import { distance } from '@shared/space/pose';
import { randomTable, type TableSize } from '@shared/space/random-table';
import { TERRAIN_KINDS, type Table, type TerrainKind } from '@shared/space/terrain';

const RUNS = { seed: 7, numRuns: 250 };

function terrainOf(effects: TerrainEffect[]): OwnTerrain {
  const kinds = effects.map(({ kind }) => kind);
  return {
    names: Object.fromEntries(kinds.map((kind) => [kind, kind === 'wood' ? 'jungle' : kind])),
    closed: effects.filter(({ move }) => move === 'closed').map(({ kind }) => kind),
    crossings: (['bridge', 'ford'] as const).filter((kind) => kinds.includes(kind)),
    effects,
  };
}

function effect(kind: TerrainKind, move: TerrainEffect['move'], blocksSight: boolean): TerrainEffect {
  return { kind, move, blocksSight, closedTo: [], tags: [] };
}

const anyTerrain = fc
  .uniqueArray(
    fc
      .tuple(fc.constantFrom(...TERRAIN_KINDS), fc.constantFrom('free', 'double', 'closed'), fc.boolean())
      .map((parts) => effect(...parts)),
    { selector: ({ kind }) => kind, maxLength: 10 },
  )
  .map(terrainOf);
const side = fc.oneof(
  { arbitrary: fc.integer({ min: 2, max: 20 }), weight: 9 },
  fc.integer({ min: 2, max: 78 }),
);
const anyGrid = fc.record({
  kind: fc.constantFrom(...GRID_KINDS),
  columns: side,
  rows: side,
  diagonals: fc.boolean(),
});

function zoneRowsOf({ rows }: Grid): number {
  return Math.max(1, Math.floor(rows / 4));
}

function sizeOf(grid: Grid, ownTerrain: OwnTerrain): TableSize {
  return { ...sizeOfGrid(grid), grid, zoneDepth: CELL * zoneRowsOf(grid), ownTerrain };
}

function kindsByCell(grid: Grid, { terrain }: Table): TerrainKind[][] {
  const kinds = cellsOf(grid).centres.map((): TerrainKind[] => []);
  for (const { kind, outline } of terrain) for (const cell of cellsIn(grid, outline)) kinds[cell]?.push(kind);
  return kinds;
}

function expectOwnKinds(table: Table, own: OwnTerrain): void {
  expect(tableSchema.safeParse(table).error).toBeUndefined();
  for (const { kind, name } of table.terrain) expect(name ?? kind).toBe(own.names[kind]);
}

describe('a random table for a game with terrain of its own', () => {
  it('is fair, passable and clear in its zones, on any grid', async () => {
    await fc.assert(
      fc.property(anyGrid, anyTerrain, fc.nat(), (grid, own, seed) => {
        const { table, zones } = randomTable(String(seed), sizeOf(grid, own));
        const [cells, kinds] = [cellsOf(grid), kindsByCell(grid, table)];
        expectOwnKinds(table, own);
        if (Object.keys(own.names).length > 0 && grid.rows > 2 && grid.columns > 3)
          expect(table.terrain).not.toEqual([]);
        expect(kinds.map((_, cell) => kinds[cells.opposite(cell)]?.join())).toEqual(kinds.map(String));
        const [north, south] = [cells.within(zones.north), cells.within(zones.south)];
        expect(north).toHaveLength(grid.columns * zoneRowsOf(grid));
        const free = own.effects?.some(({ kind, move }) => kind === 'road' && move === 'free');
        expect(north.flatMap((cell) => kinds[cell] ?? []).filter((kind) => kind !== 'road' || !free)).toEqual(
          [],
        );
        const reached = new Set(north);
        for (const cell of reached)
          for (const next of besideOf(cells, cell))
            if (!reached.has(next) && !isBarred(table, cells.centreOf(next), own)) reached.add(next);
        expect(south.every((cell) => reached.has(cell))).toBe(true);
      }),
      RUNS,
    );
  });

  it('is fair, passable and clear in its zones, on open ground', async () => {
    const inches = fc.oneof(
      { arbitrary: fc.integer({ min: 12, max: 72 }), weight: 19 },
      fc.integer({ min: 12, max: 240 }),
    );
    await fc.assert(
      fc.property(inches, inches, anyTerrain, fc.nat(), (width, depth, own, seed) => {
        const zoneDepth = Math.max(3, Math.round(depth / 5));
        const { table } = randomTable(String(seed), { width, depth, zoneDepth, ownTerrain: own });
        expectOwnKinds(table, own);
        expect(table.terrain.length > 0).toBe(Object.keys(own.names).length > 0);
        const corners = table.terrain.flatMap(({ kind, outline }) => outline.map((at) => ({ ...at, kind })));
        const lopsided = corners.filter(
          ({ x, y, kind }) =>
            !corners.some((it) => it.kind === kind && distance(it, { x: width - x, y: depth - y }) < 0.02),
        );
        expect(lopsided).toEqual([]);
        const hindering = corners.filter(({ kind }) => kind !== 'road' || own.closed.includes(kind));
        expect(hindering.filter(({ y }) => y < zoneDepth)).toEqual([]);
        const unit = { x: width / 2, y: 1.5, facing: 180, width: 2.4, depth: 1.8 };
        expect(canReach(table, unit, own, ({ y }) => y > depth - zoneDepth)).toBe(true);
      }),
      { ...RUNS, numRuns: 150 },
    );
  });

  const usual = terrainOf([
    effect('wood', 'double', true),
    effect('hill', 'free', true),
    effect('marsh', 'closed', false),
  ]);
  it.each<[string, TableSize]>([
    ['12 by 8 squares', sizeOf({ kind: 'squares', columns: 12, rows: 8, diagonals: true }, usual)],
    ['14 by 10 hexes', sizeOf({ kind: 'hexes', columns: 14, rows: 10, diagonals: true }, usual)],
    ['40 by 31 hexes', sizeOf({ kind: 'hexes', columns: 40, rows: 31, diagonals: true }, usual)],
    ['36 by 24 inches', { width: 36, depth: 24, zoneDepth: 5, ownTerrain: usual }],
    ['72 by 48 inches', { width: 72, depth: 48, zoneDepth: 10, ownTerrain: usual }],
  ])('covers a tenth to a fifth of %s, with every kind and in many ways', (_, size) => {
    const tables = Array.from({ length: 40 }, (_, seed) => randomTable(String(seed), size).table);
    const surface = tables
      .flatMap(({ terrain }) => terrain)
      .reduce((sum, { outline }) => sum + surfaceOf(outline), 0);
    expect(surface / tables.length / size.width / size.depth).toBeGreaterThan(0.1);
    expect(surface / tables.length / size.width / size.depth).toBeLessThan(0.2);
    for (const kind of Object.keys(usual.names))
      expect(tables.filter(({ terrain }) => terrain.some((it) => it.kind === kind)).length).toBeGreaterThan(
        30,
      );
    expect(new Set(tables.map((table) => JSON.stringify(table))).size).toBeGreaterThan(37);
  });
});
