import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { besideOf, cellsIn, outlinesOf, runOf } from '@shared/space/cell-shapes';
import { areaOfSpan, spanOf } from '@shared/space/cell-spans';
import { cellsOf, GRID_KINDS, sizeOfGrid, type Grid } from '@shared/space/grid';

const SQUARES: Grid = { kind: 'squares', columns: 5, rows: 4, diagonals: true };
const HEXES: Grid = { ...SQUARES, kind: 'hexes' };
const ascending = (cells: readonly number[] = []): number[] => cells.toSorted((a, b) => a - b);
const side = fc.integer({ min: 2, max: 16 });
const anyGrid = fc.record({
  kind: fc.constantFrom(...GRID_KINDS),
  columns: side,
  rows: side,
  diagonals: fc.boolean(),
});

it('measures squares, with and without diagonals', () => {
  const [cells, straight] = [cellsOf(SQUARES), cellsOf({ ...SQUARES, diagonals: false })];
  expect(sizeOfGrid(SQUARES)).toEqual({ width: 15, depth: 12 });
  expect(cells.centreOf(7)).toEqual({ x: 7.5, y: 4.5 });
  expect(ascending(cells.neighbours[6])).toEqual([0, 1, 2, 5, 7, 10, 11, 12]);
  expect(ascending(straight.neighbours[6])).toEqual([1, 5, 7, 11]);
  expect([cells.steps(0, 19), straight.steps(0, 19), cells.opposite(1)]).toEqual([4, 7, 18]);
  expect(cells.snapped({ x: 8.9, y: -2, facing: 50 })).toEqual({ x: 7.5, y: 1.5, facing: 90 });
});

it('measures hexes, whose odd rows are set to the right', () => {
  const cells = cellsOf(HEXES);
  expect(sizeOfGrid(HEXES)).toEqual({ width: 16.5, depth: 11.26 });
  expect(cells.centreOf(6)).toEqual({ x: 6, y: 4.33 });
  expect(ascending(cells.neighbours[6])).toEqual([1, 2, 5, 7, 11, 12]);
  expect(ascending(cells.neighbours[11])).toEqual([5, 6, 10, 12, 15, 16]);
  expect([cells.steps(0, 19), cells.steps(4, 15), cells.steps(0, 15)]).toEqual([6, 5, 3]);
  expect([cells.opposite(1), cellsOf({ ...HEXES, rows: 5 }).opposite(1)]).toEqual([18, 21]);
  expect(cells.snapped({ x: 6.4, y: 4, facing: 100 })).toEqual({ x: 6, y: 4.33, facing: 120 });
});

it('finds each cell from its middle, and keeps distances for the other army', async () => {
  await fc.assert(
    fc.property(anyGrid, fc.nat(), fc.nat(), (grid, first, second) => {
      const cells = cellsOf(grid);
      const [a, b] = [first % cells.count, second % cells.count];
      expect(cells.at(cells.centreOf(a))).toBe(a);
      expect(cells.stepsBetween(cells.centreOf(a), cells.centreOf(b))).toBe(cells.steps(a, b));
      expect(cells.steps(cells.opposite(a), cells.opposite(b))).toBe(cells.steps(a, b));
      const run = runOf(cells, a, b);
      expect([run[0], run.at(-1)]).toEqual([a, b]);
      expect(run.slice(1).every((cell, at) => besideOf(cells, cell).includes(run[at]))).toBe(true);
    }),
    { seed: 3 },
  );
});

it('outlines any set of cells, each of them once', async () => {
  await fc.assert(
    fc.property(anyGrid, fc.array(fc.nat(), { maxLength: 300, size: 'max' }), (grid, picks) => {
      const chosen = [...new Set(picks.map((pick) => pick % cellsOf(grid).count))];
      expect(ascending(outlinesOf(grid, chosen).flatMap((outline) => cellsIn(grid, outline)))).toEqual(
        ascending(chosen),
      );
    }),
    { seed: 3 },
  );
});

it('gives a block of cells an area on the table that holds just those', async () => {
  await fc.assert(
    fc.property(anyGrid, fc.nat(), fc.nat(), fc.nat(), fc.nat(), (grid, a, b, c, d) => {
      const [x, y] = [a % grid.columns, b % grid.rows];
      const span = { x, y, width: 1 + (c % (grid.columns - x)), depth: 1 + (d % (grid.rows - y)) };
      const area = areaOfSpan(grid, span);
      expect(spanOf(grid, area)).toEqual(span);
      expect(cellsOf(grid).within(area)).toHaveLength(span.width * span.depth);
      expect(area.y + area.depth).toBeLessThanOrEqual(sizeOfGrid(grid).depth);
    }),
    { seed: 3, numRuns: 300 },
  );
});
