import { memoized } from '../core/memoized';
import type { Area } from './polygon';
import {
  clamp,
  distance,
  pointOf,
  poseOf,
  roundFacing,
  roundInches,
  towards,
  type Point,
  type Pose,
} from './pose';

export const GRID_KINDS = ['squares', 'hexes'] as const;

/** Cells ruled on a table. Hexes stand on their points, and every second row is set half a hex to the right. */
export interface Grid {
  kind: (typeof GRID_KINDS)[number];
  columns: number;
  rows: number;
  /** Whether squares that meet at a corner are neighbours. */
  diagonals: boolean;
}

/** The inches between the middles of two cells side by side. Places are in inches on a grid too. */
export const CELL = 3;
export const GRID_SIDE = { min: 2, max: 78 };

const HEX_RADIUS = CELL / Math.sqrt(3);
const HEX_ROW = 1.5 * HEX_RADIUS;

/** The table that a grid covers. */
export function sizeOfGrid({ kind, columns, rows }: Grid): { width: number; depth: number } {
  return kind === 'squares'
    ? { width: columns * CELL, depth: rows * CELL }
    : { width: (columns + 0.5) * CELL, depth: roundInches((rows - 1) * HEX_ROW + 2 * HEX_RADIUS) };
}

/** A grid's cells, numbered row by row from the north west. */
export class Cells {
  readonly count: number;
  readonly centres: readonly Point[];
  /** Those across a corner come last. */
  readonly neighbours: readonly (readonly number[])[];
  /** Along a row, and down the rows. For hexes these are axial, so that a straight line is straight in them. */
  private readonly across: Int16Array;
  private readonly down: Int16Array;
  private readonly isHexes: boolean;

  constructor(readonly grid: Grid) {
    const { columns, rows } = grid;
    this.isHexes = grid.kind === 'hexes';
    this.count = columns * rows;
    const all = Array.from({ length: this.count }, (_, cell) => cell);
    this.down = Int16Array.from(all, (cell) => Math.floor(cell / columns));
    this.across = Int16Array.from(
      all,
      (cell) => (cell % columns) - (this.isHexes ? Math.floor(cell / columns / 2) : 0),
    );
    this.centres = all.map((cell) => pointOf(this.middleOf(cell % columns, Math.floor(cell / columns))));
    this.neighbours = all.map((cell) =>
      [-1, 0, 1]
        .flatMap((down) => [-1, 0, 1].map((across) => ({ down, column: (cell % columns) + across })))
        .filter(({ column }) => column >= 0 && column < columns)
        .map(({ down, column }) => (Math.floor(cell / columns) + down) * columns + column)
        .filter((other) => other >= 0 && other < this.count && this.steps(cell, other) === 1)
        .sort((a, b) =>
          Math.round(
            distance(this.centreOf(cell), this.centreOf(a)) - distance(this.centreOf(cell), this.centreOf(b)),
          ),
        ),
    );
  }

  centreOf(cell: number): Point {
    return this.centres[cell] as Point;
  }

  /** The cell under a point, or the nearest if it is off the grid. */
  at({ x, y }: Point): number {
    const { columns, rows } = this.grid;
    if (!this.isHexes)
      return clamp(Math.floor(y / CELL), 0, rows - 1) * columns + clamp(Math.floor(x / CELL), 0, columns - 1);
    const upper = clamp(Math.floor((y - HEX_RADIUS) / HEX_ROW), 0, rows - 2);
    const first = upper * columns + clamp(Math.floor(x / CELL - (upper % 2) / 2), 0, columns - 1);
    const second =
      (upper + 1) * columns + clamp(Math.floor(x / CELL - (1 - (upper % 2)) / 2), 0, columns - 1);
    const a = this.centreOf(first);
    const b = this.centreOf(second);
    return (a.x - x) ** 2 + (a.y - y) ** 2 <= (b.x - x) ** 2 + (b.y - y) ** 2 ? first : second;
  }

  /** The fewest steps from one cell to another, whatever lies between. */
  steps(from: number, to: number): number {
    const across = (this.across[to] as number) - (this.across[from] as number);
    const down = (this.down[to] as number) - (this.down[from] as number);
    if (this.isHexes) return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
    return this.grid.diagonals
      ? Math.max(Math.abs(across), Math.abs(down))
      : Math.abs(across) + Math.abs(down);
  }

  /** The same between the middles of two cells, which is quicker than finding the cells. */
  stepsBetween(a: Point, b: Point): number {
    const across = Math.abs(a.x - b.x) / CELL;
    if (!this.isHexes) {
      const down = Math.abs(a.y - b.y) / CELL;
      return Math.round(this.grid.diagonals ? Math.max(across, down) : across + down);
    }
    const rows = Math.abs(a.y - b.y) / HEX_ROW;
    return Math.round(Math.max(rows, across + rows / 2));
  }

  /** Clockwise. */
  cornersOf(cell: number): Point[] {
    const { columns } = this.grid;
    const middle = this.middleOf(cell % columns, Math.floor(cell / columns));
    return this.isHexes
      ? [0, 60, 120, 180, 240, 300].map((way) => pointOf(towards(middle, way, HEX_RADIUS)))
      : [315, 45, 135, 225].map((way) => pointOf(towards(middle, way, CELL / Math.SQRT2)));
  }

  /** The cells whose middles are in an area. */
  within({ x, y, width, depth }: Area): number[] {
    return this.centres.flatMap((at, cell) =>
      at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + depth ? [cell] : [],
    );
  }

  /** An odd number of rows of hexes is not the same from the far edge, though it is in a mirror. */
  get isMirrored(): boolean {
    return this.isHexes && this.grid.rows % 2 === 1;
  }

  /** The cell that is to the other army what this one is to ours. */
  opposite(cell: number): number {
    const { columns, rows } = this.grid;
    if (!this.isMirrored) return this.count - 1 - cell;
    return (rows - 1 - Math.floor(cell / columns)) * columns + (cell % columns);
  }

  /** Troops face a side of a square, or a corner of a hex. */
  get facingStep(): number {
    return this.isHexes ? 60 : 90;
  }

  /** In the middle of its cell, and facing a way that the grid allows. */
  snapped(pose: Pose): Pose {
    const { x, y } = this.centreOf(this.at(pose));
    return { x, y, facing: roundFacing(Math.round(pose.facing / this.facingStep) * this.facingStep) };
  }

  private middleOf(column: number, row: number): Point {
    return this.isHexes
      ? { x: (column + 0.5 + (row % 2) / 2) * CELL, y: HEX_RADIUS + row * HEX_ROW }
      : { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
  }
}

export const cellsOf = memoized((grid: Grid): Cells => new Cells(grid));

/** The side of a unit's footprint, which stays inside its cell whichever way it faces. */
export function footprintOn({ kind }: Grid): number {
  return kind === 'hexes' ? 2.1 : 2.4;
}

/** "3 hexes", "1 square". */
export function cellsInWords({ kind }: Pick<Grid, 'kind'>, count: number): string {
  return `${count} ${count !== 1 ? kind : kind === 'hexes' ? 'hex' : 'square'}`;
}

/** So many whole rows along the north edge, and as many along the south. */
export function rowZonesOf(grid: Grid, rows: number): Record<'north' | 'south', Area> {
  const { width, depth } = sizeOfGrid(grid);
  const deep = roundInches(grid.kind === 'squares' ? rows * CELL : (rows - 1) * HEX_ROW + 1.75 * HEX_RADIUS);
  // Rounded down, so that the far side never passes the table's edge.
  const south = Math.floor((depth - deep) * 100 - 1e-6 * Number(grid.kind === 'hexes')) / 100;
  return { north: { x: 0, y: 0, width, depth: deep }, south: { x: 0, y: south, width, depth: deep } };
}

/** Where a unit that is put down here comes to stand. */
export function settled({ grid }: { grid?: Grid }, pose: Pose): Pose {
  return grid ? cellsOf(grid).snapped(pose) : poseOf(pose);
}

/** Whether two tables are ruled in the same way, whatever their sizes. */
export function areRuledAlike({ grid: a }: { grid?: Grid }, { grid: b }: { grid?: Grid }): boolean {
  return a?.kind === b?.kind && a?.diagonals === b?.diagonals;
}
