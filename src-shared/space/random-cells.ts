import { besideOf, outlinesOf, runOf } from './cell-shapes';
import { CELL, cellsOf, sizeOfGrid, type Cells, type Grid } from './grid';
import {
  effectOf,
  featureOf,
  landscapeOf,
  LEAST_SIGHT,
  MOST_LAID,
  sightLinesOf,
  type Landscape,
  type OwnTerrain,
} from './own-terrain';
import { between, clamp, distance } from './pose';
import type { Scatter } from './scatter';
import type { Feature, TerrainKind } from './terrain';

const TRIES = 14;
const LARGEST_PATCH = 44;
/** The size of a patch beside that of a wood. */
const BULK: Partial<Record<TerrainKind, number>> = {
  hill: 1.15,
  marsh: 0.8,
  wall: 1.4,
  building: 0.4,
  ruin: 0.3,
  room: 0.3,
  door: 0,
  window: 0,
  ford: 0,
  bridge: 0,
};

/** A grid half laid. Whatever is put on a cell is put on its opposite too. */
class Layout {
  readonly terrain: Feature[] = [];
  /** The cells of patches and rivers. */
  private readonly covered = new Set<number>();
  /** An unbroken way from edge to edge, on which nothing closed is laid. */
  private readonly lane = new Set<number>();
  private readonly cells: Cells;
  /** Those between the zones. */
  private readonly field: number[];
  /** The cells along each sight line that is still open. */
  private sightLines: number[][];
  private readonly fewestLines: number;

  constructor(
    private readonly grid: Grid,
    private readonly zoneRows: number,
    private readonly own: OwnTerrain,
    private readonly chance: Scatter,
  ) {
    const cells = (this.cells = cellsOf(grid));
    this.field = [...cells.centres.keys()].filter((cell) => this.isInField(cell));
    const [north = 0, south = 0] = [zoneRows - 1, grid.rows - zoneRows].map(
      (row) => cells.centreOf(this.cellAt(0, row)).y,
    );
    const steps = Math.max(1, grid.rows - 2 * zoneRows + 1);
    this.sightLines = sightLinesOf(sizeOfGrid(grid).width, north, south).map(([a, b]) =>
      Array.from({ length: steps }, (_, step) => cells.at(between(a, b, step / steps))),
    );
    this.fewestLines = LEAST_SIGHT * this.sightLines.length;
  }

  /** Through the middle where the grid has one, or else a way on each wing. */
  layLane({ road, river }: Landscape): void {
    const { grid, cells, chance } = this;
    const middle = this.middle();
    const share = middle === null ? chance.between(0.15, 0.35) : 0.5;
    // A narrow table has room for terrain only in its outer columns.
    const column = Math.max(1, Math.floor(grid.columns * share));
    const bent = (): number => column + Math.round(chance.between(-0.14, 0.14) * grid.columns);
    const last = grid.rows - 1;
    const half =
      middle === null
        ? [
            [bent(), 0],
            [column, this.zoneRows],
            [column, last - this.zoneRows],
            [river ? column : bent(), last],
          ].map(([across = 0, down = 0]) => this.cellAt(Math.min(across, grid.columns / 2 - 1), down))
        : [this.cellAt(bent(), 0), this.cellAt(column, Math.floor(grid.rows / 3)), middle];
    for (const cell of this.through(half)) this.lane.add(cell).add(cells.opposite(cell));
    if (road) this.put('road', this.lane);
  }

  /** It has crossings every few cells, or gaps if the game has none, so that it shapes a battle and does not stop one. */
  layRiver({ crossings }: Landscape): void {
    const { grid, cells, chance } = this;
    const middle = this.middle();
    const row = Math.floor((grid.rows - 1) / 2);
    const sway = Math.min(row - this.zoneRows, Math.ceil(grid.rows / 8));
    const isMirrored = grid.kind === 'hexes' && grid.rows % 2 === 1;
    const course = this.through(
      isMirrored
        ? [this.cellAt(0, row), this.cellAt(grid.columns - 1, row)]
        : [
            this.cellAt(0, row + Math.round(chance.between(-sway, sway))),
            this.cellAt(grid.columns / 4, row),
            middle ?? this.cellAt(grid.columns / 2 - 2, row),
          ],
    ).filter((cell) => this.isInField(cell));
    const water = this.twinned(course);
    const onLane = [...water].filter((cell) => this.lane.has(cell));
    const wide = Math.ceil(grid.columns / 16);
    const shallows = this.twinned(
      course.filter(
        (cell, at) =>
          Math.floor(at / wide) % 4 === 1 &&
          ![cell, ...besideOf(cells, cell)].some((it) => this.lane.has(it)),
      ),
    );
    const [main, other = main] = crossings;
    if (!main && this.own.closed.includes('river'))
      for (const cell of [...onLane, ...shallows]) water.delete(cell);
    if (water.size === 0 || !this.keepsSight('river', water)) return;
    this.put('river', water);
    for (const cell of water) this.covered.add(cell);
    if (main) this.put(main, onLane);
    if (other) this.put(other, shallows);
  }

  layPatches({ patches, cover }: Landscape): void {
    const { chance, covered } = this;
    const wanted = Math.min(cover * this.cells.count, 0.45 * this.field.length);
    const usual = wanted / 2 / Math.max(patches.length, 2.5, Math.sqrt(wanted) / 2.2);
    for (let turn = 0; turn < MOST_LAID / 2 && this.terrain.length < MOST_LAID; turn++) {
      const kind = patches[turn % patches.length];
      // Every kind gets a turn, unless the table is crowded already.
      if (!kind || covered.size >= wanted * (turn < patches.length ? 1.4 : 0.92)) return;
      const size = clamp(Math.round(usual * (BULK[kind] ?? 1) * chance.between(0.8, 1.4)), 1, LARGEST_PATCH);
      for (let attempt = 0; attempt < TRIES; attempt++)
        if (this.layPatch(kind, Math.ceil(size * (1 - attempt / TRIES)), chance.pick(this.field))) break;
    }
  }

  /** On a very small field chance may miss the only cells that will do. */
  layAnything({ patches }: Landscape): void {
    if (this.terrain.length === 0)
      patches.some((kind) => this.field.some((cell) => this.layPatch(kind, 1, cell)));
  }

  private layPatch(kind: TerrainKind, size: number, first: number): boolean {
    const { cells, chance, covered } = this;
    const patch: number[] = [];
    const isFree = (cell: number): boolean =>
      this.isInField(cell) &&
      !patch.includes(cell) &&
      !(this.lane.has(cell) && (this.own.closed.includes(kind) || this.terrain[0]?.kind === 'road')) &&
      !patch.includes(cells.opposite(cell)) &&
      ![cell, ...besideOf(cells, cell)].some((it) => covered.has(it));
    const heart = cells.centreOf(first);
    // Patches lie along the front, and a wall altogether so.
    const squash = kind === 'wall' ? 9 : chance.between(1, 1.6);
    const remoteness = (cell: number): number => {
      const { x, y } = cells.centreOf(cell);
      return Math.hypot(x - heart.x, (y - heart.y) * squash) + chance.between(0, 0.9 * CELL);
    };
    const edge = new Map([[first, 0]]);
    while (patch.length < size && edge.size > 0) {
      const [cell] = [...edge].reduce((least, it) => (it[1] < least[1] ? it : least));
      edge.delete(cell);
      if (!isFree(cell)) continue;
      patch.push(cell);
      for (const next of besideOf(cells, cell)) if (!edge.has(next)) edge.set(next, remoteness(next));
    }
    const both = this.twinned(patch);
    if (patch.length < size || !this.keepsSight(kind, both)) return false;
    // Twins that share a cell are one feature.
    const halves = both.size < 2 * size ? [both] : [patch, patch.map((cell) => cells.opposite(cell))];
    for (const half of halves) this.put(kind, half);
    for (const cell of both) covered.add(cell);
    return true;
  }

  /** If enough sight lines would stay open, those that these cells cut are struck off. */
  private keepsSight(kind: TerrainKind, laid: ReadonlySet<number>): boolean {
    if (effectOf(this.own, kind)?.blocksSight === false) return true;
    const open = this.sightLines.filter((line) => !line.some((cell) => laid.has(cell)));
    if (open.length < this.fewestLines) return false;
    this.sightLines = open;
    return true;
  }

  private put(kind: TerrainKind, cells: Iterable<number>): void {
    this.terrain.push(...outlinesOf(this.grid, cells).map((outline) => featureOf(this.own, kind, outline)));
  }

  /** The cell at which a line can meet its own twin. Squares have none if their middle is a corner. */
  private middle(): number | null {
    const { cells } = this;
    const { width, depth } = sizeOfGrid(this.grid);
    const cell = cells.at({ x: width / 2 - 0.05, y: depth / 2 - 0.05 });
    return distance(cells.centreOf(cell), cells.centreOf(cells.opposite(cell))) < 1.1 * CELL ? cell : null;
  }

  private through(posts: readonly number[]): number[] {
    return [...new Set(posts.flatMap((post, at) => runOf(this.cells, posts[at - 1] ?? post, post)))];
  }

  private twinned(cells: readonly number[]): Set<number> {
    return new Set(cells.flatMap((cell) => [cell, this.cells.opposite(cell)]));
  }

  private cellAt(column: number, row: number): number {
    const { columns, rows } = this.grid;
    return clamp(row, 0, rows - 1) * columns + clamp(Math.floor(column), 0, columns - 1);
  }

  private isInField(cell: number): boolean {
    const row = Math.floor(cell / this.grid.columns);
    return row >= this.zoneRows && row < this.grid.rows - this.zoneRows;
  }
}

/** Terrain in whole cells, the same for both armies. Nothing but a road lies in the zones. */
export function randomCells(
  grid: Grid,
  zoneRows: number,
  own: OwnTerrain,
  chance: Scatter,
  favoured: readonly string[],
): Feature[] {
  const fieldRows = grid.rows - 2 * zoneRows;
  if (fieldRows < 1) return [];
  const flows = fieldRows >= 3 && grid.columns >= 6 && !effectOf(own, 'river')?.blocksSight;
  const landscape = landscapeOf(own, chance, favoured, flows);
  const layout = new Layout(grid, zoneRows, own, chance);
  layout.layLane(landscape);
  if (landscape.river) layout.layRiver(landscape);
  layout.layPatches(landscape);
  layout.layAnything(landscape);
  return layout.terrain;
}
