import { besideOf, cellsIn, outlinesOf } from '../space/cell-shapes';
import { areaOfSpan, spanOf } from '../space/cell-spans';
import { cellsOf, sizeOfGrid, type Grid } from '../space/grid';
import { featureOf, type OwnTerrain } from '../space/own-terrain';
import type { Polygon } from '../space/polygon';
import { clamp, distance, pointOf, type Point } from '../space/pose';
import type { Feature, Table, TerrainKind } from '../space/terrain';
import { BOTH, withArmy, type Setup } from './draft';
import { withMember } from './form';
import { centreOf } from './shapes';

const WATER: readonly TerrainKind[] = ['river', 'ford', 'bridge'];

/** A cell has one kind of terrain, except that anything dry can be on a hill, a road goes anywhere, and a crossing lies on its river. */
function canShare(a: TerrainKind, b: TerrainKind): boolean {
  const pair = [a, b];
  if (pair.includes('hill')) return !pair.some((kind) => kind === 'marsh' || WATER.includes(kind));
  if (pair.includes('road')) return !pair.includes('building');
  return pair.includes('river') && pair.every((kind) => WATER.includes(kind));
}

function over(grid: Grid, feature: Omit<Feature, 'outline'>, cells: Iterable<number>): Feature[] {
  return outlinesOf(grid, cells).map((outline) => ({ ...feature, outline }));
}

function without(grid: Grid, feature: Feature, gone: ReadonlySet<number>): Feature[] {
  const had = cellsIn(grid, feature.outline);
  const kept = had.filter((cell) => !gone.has(cell));
  return kept.length === had.length ? [feature] : over(grid, feature, kept);
}

/** The terrain with these cells bare. What is cut in two becomes two features. */
export function erased(grid: Grid, terrain: readonly Feature[], cells: readonly number[]): Feature[] {
  const gone = new Set(cells);
  return terrain.flatMap((feature) => without(grid, feature, gone));
}

/** The terrain with these cells of one kind. They join any of that kind which they touch, under its name. */
export function painted(
  grid: Grid,
  terrain: readonly Feature[],
  cells: readonly number[],
  kind: TerrainKind,
  own: OwnTerrain | undefined,
): Feature[] {
  const fresh = new Set(cells);
  const near = new Set(cells.flatMap((cell) => [cell, ...besideOf(cellsOf(grid), cell)]));
  const joined = terrain.filter(
    (it) => it.kind === kind && cellsIn(grid, it.outline).some((cell) => near.has(cell)),
  );
  const others = terrain
    .filter((it) => !joined.includes(it))
    .flatMap((it) => (canShare(kind, it.kind) ? it : without(grid, it, fresh)));
  const all = [...joined.flatMap(({ outline }) => cellsIn(grid, outline)), ...cells];
  return [...others, ...over(grid, joined[0] ?? featureOf(own, kind, []), all)];
}

/** The middle of the outline's most central cell, about which it is moved and turned. */
export function pivotOf(grid: Grid, outline: Polygon): Point {
  const [cells, centre] = [cellsOf(grid), centreOf(outline)];
  const middles = cellsIn(grid, outline).map((cell) => cells.centreOf(cell));
  return (
    middles.sort((a, b) => distance(a, centre) - distance(b, centre))[0] ?? cells.centreOf(cells.at(centre))
  );
}

/** The step from cell to cell that is nearest to a shift. Straight up or down a hex grid, it keeps to its column. */
export function cellShift(grid: Grid, from: Point, by: Point): Point {
  const cells = cellsOf(grid);
  const cell = cells.at(from);
  const start = cells.centreOf(cell);
  const lean = Math.floor(cell / grid.columns) % 2 === 0 ? 0.05 : -0.05;
  const end = cells.centreOf(cells.at({ x: start.x + by.x + lean, y: start.y + by.y }));
  return { x: end.x - start.x, y: end.y - start.y };
}

/** More or fewer cells. Terrain keeps to the middle and is cut off at the edges, and each army keeps to its own edge. */
export function regridded(setup: Setup, from: Grid, to: Grid): Setup {
  const [before, after] = [cellsOf(from), cellsOf(to)];
  const half = (way: 'columns' | 'rows'): number => Math.trunc((to[way] - from[way]) / 2);
  // Hexes keep their shapes only if they move by two rows at a time.
  const centred = { x: half('columns'), y: half('rows') - (to.kind === 'hexes' ? half('rows') % 2 : 0) };
  const carried = (cell: number, by: Point): { cell: number; isOn: boolean } => {
    const [x, y] = [(cell % from.columns) + by.x, Math.floor(cell / from.columns) + by.y];
    const [column, row] = [clamp(x, 0, to.columns - 1), clamp(y, 0, to.rows - 1)];
    return { cell: row * to.columns + column, isOn: column === x && row === y };
  };
  const terrain = setup.table.terrain.flatMap((feature) => {
    const cells = cellsIn(from, feature.outline).map((cell) => carried(cell, centred));
    return over(
      to,
      feature,
      cells.filter(({ isOn }) => isOn).map(({ cell }) => cell),
    );
  });
  const table: Table = { ...setup.table, ...sizeOfGrid(to), grid: to, terrain };
  const victory = setup.victory.map((term) =>
    term.kind === 'hold'
      ? { ...term, at: pointOf(after.centreOf(carried(before.at(term.at), centred).cell)) }
      : term,
  );
  /** A zone's first cell, its length, and how far those in it move, along one axis. */
  const fitted = (start: number, length: number, way: 'columns' | 'rows'): [number, number, number] => {
    if (length === from[way]) return [0, to[way], half(way)];
    const kept = Math.min(length, Math.floor(to[way] * (length * 2 <= from[way] ? 0.5 : 1)));
    const moved = start === 0 ? 0 : start + length === from[way] ? to[way] - from[way] : half(way);
    return [start === 0 ? 0 : start + moved + length - kept, kept, moved];
  };
  return BOTH.reduce(
    (changed, army): Setup => {
      const span = spanOf(from, setup.armies[army].zone);
      const [[x, width, across], [y, depth, down]] = [
        fitted(span.x, span.width, 'columns'),
        fitted(span.y, span.depth, 'rows'),
      ];
      const units = setup.armies[army].units.map((unit) => {
        if (!unit.at) return unit;
        const { cell, isOn } = carried(before.at(unit.at), { x: across, y: down });
        return withMember(unit, 'at', isOn ? { ...unit.at, ...after.centreOf(cell) } : undefined);
      });
      return withArmy(changed, army, { zone: areaOfSpan(to, { x, y, width, depth }), units });
    },
    { ...setup, table, victory },
  );
}
