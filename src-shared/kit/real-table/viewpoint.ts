import type { TablePlay } from '../../core/rules/real-table';
import { cellsOf } from '../../space/grid';
import {
  clamp,
  pointFrom,
  roundFacing,
  seenFrom,
  turnBetween,
  type Point,
  type Pose,
} from '../../space/pose';
import { facingFrom, type Edge, type Table } from '../../space/terrain';
import { campOf, type TableState } from '../forces';
import { CENTIMETRES_AN_INCH, type LengthUnit } from '../measure';

/** The side of a lettered square on open ground, in marks of the tape. */
const SQUARE: Record<LengthUnit, number> = { inches: 6, centimetres: 15 };
const WAYS = ['away from you', 'to your right', 'towards you', 'to your left'] as const;
const FACINGS = ['away from you', 'your right', 'you', 'your left'] as const;

/** Turns are made in steps of so many degrees. */
export const TURN_STEP = 15;

/** A, B, and after Z, AA. */
function lettersOf(column: number): string {
  return (
    (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
  );
}

/** The table as a person who sits at one of its edges sees and measures it. */
export class Viewpoint {
  /** His near left corner, looking across the table. */
  readonly corner: Pose;
  /** The inches from his left to his right, and from him to the far edge. */
  readonly across: number;
  readonly deep: number;
  /** The inches between two marks of his tape. */
  readonly mark: number;
  /** The side of a lettered square, in inches. */
  readonly square: number;

  constructor(
    readonly table: Table,
    readonly edge: Edge,
    readonly lengths: LengthUnit,
  ) {
    const { width, depth } = table;
    const corners = { south: [0, depth], west: [0, 0], north: [width, 0], east: [width, depth] } as const;
    this.corner = { x: corners[edge][0], y: corners[edge][1], facing: facingFrom(edge) };
    [this.across, this.deep] = edge === 'north' || edge === 'south' ? [width, depth] : [depth, width];
    this.mark = lengths === 'inches' ? 1 : 1 / CENTIMETRES_AN_INCH;
    this.square = SQUARE[lengths] * this.mark;
  }

  /** The point so many inches away from his edge, and from his left. */
  at(ahead: number, right: number): Point {
    return pointFrom(this.corner, ahead, right);
  }

  /** So many marks of the tape. */
  length(marks: number): string {
    const count = Math.abs(marks);
    return `${count} ${this.lengths === 'centimetres' ? 'cm' : count === 1 ? 'inch' : 'inches'}`;
  }

  /** A length in inches, to the nearest mark. */
  measured(inches: number): string {
    return this.length(Math.round(inches / this.mark));
  }

  /** The nearest of his four directions to a heading. */
  way(heading: number): string {
    return WAYS[this.quarterOf(heading)] ?? '';
  }

  /** It is named by the way in which the unit's front begins to swing. Positive is clockwise. */
  pivot(facing: number, degrees: number): string {
    if (Math.abs(degrees) === 180) return 'turn about';
    return `pivot ${Math.abs(degrees)}° ${this.way(facing + 90 * Math.sign(degrees))}`;
  }

  /** To the nearest step. */
  facing(facing: number): string {
    const quarter = this.quarterOf(facing);
    const square = this.corner.facing + 90 * quarter;
    const rest = Math.round(turnBetween(square, facing) / TURN_STEP) * TURN_STEP;
    return `facing ${FACINGS[quarter]}${rest === 0 ? '' : `, then ${this.pivot(square, rest)}`}`;
  }

  /** A point, measured from the two nearest edges. */
  place(point: Point): string {
    const { ahead, right } = seenFrom(this.corner, point);
    const from = (inches: number, whole: number, near: string, far: string): string =>
      inches <= whole / 2
        ? `${this.measured(inches)} from ${near}`
        : `${this.measured(whole - inches)} from ${far}`;
    return `${from(right, this.across, 'the left edge', 'the right edge')} and ${from(ahead, this.deep, 'your edge', 'the far edge')}`;
  }

  /** The points within `reach` inches that are whole marks from their two nearest edges. */
  placesNear(point: Point, reach: number): Point[] {
    const { ahead, right } = seenFrom(this.corner, point);
    const near = (inches: number, whole: number): number[] =>
      Array.from({ length: Math.floor(whole / 2 / this.mark) + 1 }, (_, marks) => marks * this.mark)
        .flatMap((length) => [length, whole - length])
        .filter((it) => Math.abs(it - inches) <= reach);
    return near(ahead, this.deep).flatMap((out) =>
      near(right, this.across).map((along) => this.at(out, along)),
    );
  }

  /** Its cell or its lettered square. The letters run from his left, and the numbers away from him. */
  cell(point: Point): string {
    const { grid } = this.table;
    if (!grid) {
      const { ahead, right } = seenFrom(this.corner, point);
      const index = (inches: number, whole: number): number =>
        Math.floor(clamp(inches, 0, whole - 0.01) / this.square);
      return `${lettersOf(index(right, this.across))}${index(ahead, this.deep) + 1}`;
    }
    const cell = cellsOf(grid).at(point);
    const [west, north] = [cell % grid.columns, Math.floor(cell / grid.columns)];
    const [east, south] = [grid.columns - 1 - west, grid.rows - 1 - north];
    const counts = {
      south: [west, south],
      west: [north, west],
      north: [east, north],
      east: [south, east],
    } as const;
    return `${lettersOf(counts[this.edge][0])}${counts[this.edge][1] + 1}`;
  }

  private quarterOf(heading: number): number {
    return Math.round(roundFacing(heading - this.corner.facing) / 90) % 4;
  }
}

export function viewpointOf(state: TableState, { side, edge, lengths }: TablePlay): Viewpoint {
  return new Viewpoint(state.table, edge ?? campOf(state, side).edge, lengths);
}
