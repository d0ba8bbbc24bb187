import { Delaunay } from 'd3-delaunay';
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { best, total } from '../../core/totals';
import type { Scatter } from '../../space/scatter';
import type { Spot } from '../chart';

/** The usual distance between neighbouring places, which leaves room for their names and banners. */
export const SPACING = 176;
/** A chart's width, as a multiple of its height. */
const SHAPE = 10 / 7;

/** A place, while the map is being made. */
export interface Cell {
  at: Spot;
  /** The cells that it touches by land. */
  beside: Cell[];
  island: boolean;
  nation: number | null;
}
export type Link = readonly [Cell, Cell];

export function noiseOf(chance: Scatter): NoiseFunction2D {
  return createNoise2D(() => chance.between(0, 1));
}

/** A square root is exact on every processor, which `Math.hypot` need not be. */
export function span([ax, ay]: Spot, [bx, by]: Spot): number {
  return Math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by));
}

export function middleOf(cells: readonly Cell[]): Spot {
  return [total(cells, ({ at }) => at[0]) / cells.length, total(cells, ({ at }) => at[1]) / cells.length];
}

export function linksOf(cells: readonly Cell[]): Link[] {
  return cells.flatMap((cell, index) =>
    cell.beside.filter((other) => cells.indexOf(other) > index).map((other): Link => [cell, other]),
  );
}

/** The number of steps to each cell that can be reached. */
export function stepsFrom(start: Cell, next: (cell: Cell) => readonly Cell[]): Map<Cell, number> {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps)
    for (const other of next(cell)) if (!steps.has(other)) steps.set(other, count + 1);
  return steps;
}

/** Up to `size` joined cells, each the best of the open ones that touch those before it. */
export function grown(
  start: Cell,
  size: number,
  open: (cell: Cell) => boolean,
  score: (cell: Cell, members: readonly Cell[]) => number,
): Cell[] {
  const [members, edge] = [[] as Cell[], new Set([start])];
  while (members.length < size) {
    const next = best([...edge], (cell) => (members.length > 0 ? score(cell, members) : 0));
    if (!next) break;
    members.push(next);
    edge.delete(next);
    for (const cell of next.beside) if (open(cell) && !members.includes(cell)) edge.add(cell);
  }
  return members;
}

/** A honeycomb, bent and shaken until its rows do not show. */
function honeycomb(chance: Scatter, reach: number): Cell[] {
  const [bend, spots] = [noiseOf(chance), [] as Spot[]];
  const shake = (): number => chance.between(-0.13, 0.13);
  const rows = Math.ceil(reach * 0.8);
  for (let row = -rows; row <= rows; row++)
    for (let column = -reach; column <= reach; column++) {
      const [x, y] = [column + (row % 2 === 0 ? 0 : 0.5), row * 0.88];
      spots.push([
        (x + shake() + 0.2 * bend(x / 6, y / 6)) * SPACING,
        (y + shake() + 0.25 * bend(x / 6 + 40, y / 6)) * SPACING,
      ]);
    }
  const cells = spots.map((at): Cell => ({ at, beside: [], island: false, nation: null }));
  const mesh = Delaunay.from(spots);
  for (const [index, cell] of cells.entries())
    cell.beside = [...mesh.neighbors(index)]
      .flatMap((other) => cells[other] ?? [])
      .filter(({ at }) => span(at, cell.at) < 1.5 * SPACING);
  return cells;
}

/** One piece of land with so many cells, with gulfs and capes. */
export function landCells(chance: Scatter, count: number): Cell[] {
  const radius = Math.sqrt(count / 3.3);
  const [all, rough] = [honeycomb(chance, Math.ceil(radius * 1.3) + 1), noiseOf(chance)];
  const heights = new Map(
    all.map((cell) => {
      const [x, y] = [cell.at[0] / SPACING / radius, cell.at[1] / SPACING / radius];
      const [across, down] = [Math.abs(x) / 1.3, Math.abs(y) / 0.84];
      // Between an oval and an oblong, so that the land makes use of the sheet.
      const out = (span([across, down], [0, 0]) + 2 * Math.max(across, down)) / 3;
      return [cell, 0.5 * rough(x * 0.95 + 9, y * 0.95) - out * out * out];
    }),
  );
  const height = (cell: Cell): number => heights.get(cell) ?? 0;
  const summit = best(all, height);
  const land = summit ? grown(summit, count, () => true, height) : [];
  for (const cell of land) cell.beside = cell.beside.filter((other) => land.includes(other));
  return land;
}

/** Breaks so many cells off one end of the land, and floats them out to sea. */
export function breakOffIsland(chance: Scatter, cells: readonly Cell[], size: number): void {
  const [middle, [x, y]] = [middleOf(cells), [chance.pick([-1, 1]), chance.between(-0.9, 0.9)]];
  const tip = best(cells, ({ at }) => at[0] * x + at[1] * y);
  if (!tip) return;
  const island = grown(
    tip,
    size,
    () => true,
    ({ at }, members) => 0.5 * span(at, middle) - span(at, middleOf(members)),
  );
  const [from, to] = [middleOf(cells.filter((cell) => !island.includes(cell))), middleOf(island)];
  const drift = (0.72 * SPACING) / span(from, to);
  for (const cell of island) {
    cell.island = true;
    cell.at = [cell.at[0] + (to[0] - from[0]) * drift, cell.at[1] + (to[1] - from[1]) * drift];
  }
  for (const cell of cells) cell.beside = cell.beside.filter((other) => other.island === cell.island);
}

/** Moves the cells to the middle of a sheet with sea all round them, and gives its size. */
export function laidOnSheet(cells: readonly Cell[]): { width: number; height: number } {
  const [xs, ys] = [cells.map(({ at }) => at[0]), cells.map(({ at }) => at[1])];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const least = Math.max(700, bottom - top + 1.7 * SPACING, (right - left + 1.8 * SPACING) / SHAPE);
  const height = Math.ceil(least / 7) * 7;
  const width = Math.round(height * SHAPE);
  for (const cell of cells)
    cell.at = [
      Math.round(cell.at[0] + (width - left - right) / 2),
      Math.round(cell.at[1] + (height - top - bottom) / 2),
    ];
  return { width, height };
}
