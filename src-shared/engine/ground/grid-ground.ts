import type { Refusal } from '../../core/refusal';
import { best } from '../../core/totals';
import type { Block } from '../../space/block';
import { CELL, cellsInWords, type Cells } from '../../space/grid';
import { contains } from '../../space/polygon';
import { bearing, between, distance, turnBetween, type Point, type Pose } from '../../space/pose';
import { featuresNear, type Edge, type Feature, type Table } from '../../space/terrain';
import { roundedDown } from '../file/formula';
import { GridPaths } from './grid-paths';
import type { Ground, Mover, Route } from './ground';
import { blockedBy, tooFar } from './refusals';
import type { Site, TerrainRules, Travel } from './terrain-rules';

/** A line that runs along the side of a cell is tried this far to either hand of it. */
const NUDGES = [0.05, -0.05];
const [UNKNOWN, SEEN, HIDDEN] = [0, 1, 2];

/** Squares or hexes, with one unit to a cell. */
export class GridGround implements Ground {
  readonly scale = CELL;
  readonly contact = 1;
  readonly beside = 1;
  readonly slack = 0;
  private readonly sites: Site[];
  private readonly screens: Feature[][];
  private readonly paths: GridPaths;
  /** From each cell that has been asked about, to every other. */
  private readonly sightLines: (Uint8Array | undefined)[];

  constructor(
    readonly table: Table,
    readonly terrain: TerrainRules,
    private readonly cells: Cells,
  ) {
    const features = cells.centres.map((at) =>
      featuresNear(table, at, at).filter(({ outline }) => contains(outline, at)),
    );
    this.sites = features.map((all) => terrain.siteOf(all.map(({ kind }) => kind)));
    this.screens = features.map((all) => all.filter(({ kind }) => terrain.ruleFor(kind)?.blocksSight));
    this.paths = new GridPaths(cells, this.sites);
    this.sightLines = this.sites.map(() => undefined);
  }

  usable(length: number): number {
    return Math.max(0, roundedDown(length));
  }

  lengthInWords(length: number): string {
    return cellsInWords(this.cells.grid, length);
  }

  distance(a: Point, b: Point): number {
    return this.cells.stepsBetween(a, b);
  }

  distanceWithin(a: Point, b: Point): number {
    return this.cells.stepsBetween(a, b);
  }

  isWithin(a: Point, b: Point, limit: number): boolean {
    return Math.abs(a.x - b.x) < (limit + 0.1) * CELL && this.cells.stepsBetween(a, b) <= limit;
  }

  roughDistance(a: Point, b: Point): number {
    return this.cells.stepsBetween(a, b);
  }

  siteAt(point: Point): Site {
    return this.sites[this.cells.at(point)] as Site;
  }

  sees(from: Point, to: Point): boolean {
    const a = this.cells.at(from);
    const b = this.cells.at(to);
    const lines = (this.sightLines[a] ??= new Uint8Array(this.cells.count));
    if (lines[b] === UNKNOWN) lines[b] = this.isInSight(Math.min(a, b), Math.max(a, b)) ? SEEN : HIDDEN;
    return lines[b] === SEEN;
  }

  roughSiteAt(point: Point): Site {
    return this.siteAt(point);
  }

  roughlySees(from: Point, to: Point): boolean {
    return this.sees(from, to);
  }

  isAtEdge(block: Block, edge: Edge): boolean {
    const { columns, rows } = this.cells.grid;
    const cell = this.cells.at(block);
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    return { north: row === 0, south: row === rows - 1, west: column === 0, east: column === columns - 1 }[
      edge
    ];
  }

  route(mover: Mover, wanted: Pose, allowance: number): Route | { refusal: Refusal } {
    const { unit, units, travel } = mover;
    const { cells, table } = this;
    if (wanted.x < 0 || wanted.y < 0 || wanted.x > table.width || wanted.y > table.depth)
      return blockedBy({ kind: 'edge', edge: 'north' }, unit);
    const [to, end] = [cells.snapped(wanted), cells.at(wanted)];
    const found = this.paths.from(mover, allowance);
    if (!found.cells.includes(end)) {
      const piece = units.find((other) => other.status === 'fighting' && cells.at(other) === end);
      if (piece) return blockedBy({ kind: 'piece', piece }, unit);
      return travel.goingOn(this.siteAt(to)) === 'closed'
        ? blockedBy({ kind: 'ground' }, unit)
        : tooFar(unit, this.lengthInWords(allowance));
    }
    const path = found.wayTo(end).map((cell) => {
      const { x, y } = cells.centreOf(cell);
      return { x, y, facing: to.facing };
    });
    return { to, path: path.length > 0 ? path : [to], cost: found.costOf(end) };
  }

  nearest(mover: Mover, wanted: Pose, allowance: number): Pose {
    const place =
      best(this.stops(mover, allowance), (at) => -distance(at, wanted) - 0.05 * distance(at, mover.unit)) ??
      mover.unit;
    return this.cells.snapped({ x: place.x, y: place.y, facing: wanted.facing });
  }

  contacts(mover: Mover, enemy: Block, allowance: number): Pose[] {
    return this.stops(mover, allowance)
      .filter((at) => this.distance(at, enemy) === 1)
      .sort((a, b) => distance(a, mover.unit) - distance(b, mover.unit))
      .map((at) => this.cells.snapped({ ...at, facing: bearing(at, enemy) }));
  }

  reach(mover: Mover, allowance: number): Point[][] {
    return this.paths
      .from(mover, allowance)
      .cells.slice(1)
      .map((cell) => this.cells.cornersOf(cell));
  }

  stops(mover: Mover, allowance: number): Point[] {
    return this.paths.from(mover, allowance).cells.map((cell) => this.cells.centreOf(cell));
  }

  wayTo(travel: Travel, _from: Point, goal: Point): (place: Point) => number {
    const lengths = this.paths.lengthsTo(travel, this.cells.at(goal));
    // Of places that are equally many steps away, the one that is straightest on is a little nearer.
    return (place) => (lengths[this.cells.at(place)] as number) + (0.1 * distance(place, goal)) / CELL;
  }

  retreat({ unit, units, travel }: Mover, from: Point, length: number): { to: Pose; short: number } {
    const { cells } = this;
    const taken = units.filter((other) => other.status === 'fighting').map((other) => cells.at(other));
    const [source, away] = [cells.at(from), bearing(from, unit)];
    let [cell, short] = [cells.at(unit), length];
    for (; short > 0; short--) {
      const here = cell;
      const turnOf = (next: number): number =>
        turnBetween(away, bearing(cells.centreOf(here), cells.centreOf(next)));
      const open = (cells.neighbours[here] ?? []).filter(
        (next) =>
          cells.steps(source, next) > cells.steps(source, here) &&
          !taken.includes(next) &&
          travel.goingOn(this.sites[next] as Site) !== 'closed',
      );
      // Of two that are equally straight it takes the right, or what answers to that for the other army.
      const hand = cells.isMirrored && away > 90 && away < 270 ? -1 : 1;
      const next = best(open, (it) => -Math.abs(turnOf(it) - 0.1 * hand));
      if (next === undefined) break;
      cell = next;
    }
    return { to: { ...cells.centreOf(cell), facing: unit.facing }, short };
  }

  private isInSight(from: number, to: number): boolean {
    return NUDGES.some((nudge) => this.isClear(from, to, nudge));
  }

  /** The cells between count, and not the two ends. A hill does not hide what stands on it. */
  private isClear(from: number, to: number, nudge: number): boolean {
    const { cells, screens } = this;
    const [a, b] = [cells.centreOf(from), cells.centreOf(to)];
    const [length, ends] = [distance(a, b), [...(screens[from] ?? []), ...(screens[to] ?? [])]];
    const steps =
      cells.grid.kind === 'hexes'
        ? cells.steps(from, to)
        : Math.round(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / CELL);
    for (let step = 1; step < steps; step++) {
      const { x, y } = between(a, b, step / steps);
      const cell = cells.at({ x: x + (nudge * (a.y - b.y)) / length, y: y + (nudge * (b.x - a.x)) / length });
      if (screens[cell]?.some((feature) => feature.kind !== 'hill' || !ends.includes(feature))) return false;
    }
    return true;
  }
}
