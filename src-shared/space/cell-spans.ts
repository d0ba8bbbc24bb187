import { cellsOf, sizeOfGrid, type Grid } from './grid';
import type { Area } from './polygon';
import { clamp, roundInches } from './pose';

/** A block of whole cells, counted as an `Area` is measured: `x` is its first column, and `width` its columns. */
export type Span = Area;

/** The block of the cells whose middles are in an area, or else the one cell under its middle. */
export function spanOf(grid: Grid, area: Area): Span {
  const cells = cellsOf(grid);
  const inside = cells.within(area);
  if (inside.length === 0) inside.push(cells.at({ x: area.x + area.width / 2, y: area.y + area.depth / 2 }));
  const columns = inside.map((cell) => cell % grid.columns);
  const rows = inside.map((cell) => Math.floor(cell / grid.columns));
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) - x + 1, depth: Math.max(...rows) - y + 1 };
}

/** The area that holds just a block's cells. A block that runs off the grid is brought back on. */
export function areaOfSpan(grid: Grid, span: Span): Area {
  const [cells, size] = [cellsOf(grid), sizeOfGrid(grid)];
  const [columns, rows] = [clamp(span.width, 1, grid.columns), clamp(span.depth, 1, grid.rows)];
  const [column, row] = [clamp(span.x, 0, grid.columns - columns), clamp(span.y, 0, grid.rows - rows)];
  // Each border lies midway between the nearest middles on its two sides.
  const west = (at: number): number =>
    at === 0
      ? 0
      : at === grid.columns
        ? size.width
        : (cells.centreOf(grid.columns + at - 1).x + cells.centreOf(at).x) / 2;
  const north = (at: number): number =>
    at === 0
      ? 0
      : at === grid.rows
        ? size.depth
        : (cells.centreOf((at - 1) * grid.columns).y + cells.centreOf(at * grid.columns).y) / 2;
  const [x, y] = [west(column), roundInches(north(row))];
  const depth = roundInches(north(row + rows) - y);
  // A sum of hundredths can pass the table's edge by a hair.
  return {
    x,
    y,
    width: west(column + columns) - x,
    depth: y + depth > size.depth ? roundInches(depth - 0.01) : depth,
  };
}

/** On a grid, the nearest area of whole cells. */
export function inWholeCells({ grid }: { grid?: Grid }, area: Area): Area {
  return grid ? areaOfSpan(grid, spanOf(grid, area)) : area;
}
