import type { Cells } from '../../space/grid';
import type { Mover } from './ground';
import type { Site, Travel } from './terrain-rules';

const [FREE, DOUBLE, STOP, CLOSED] = [0, 1, 2, 3];
const GOING_CODES = { free: FREE, double: DOUBLE, stop: STOP, closed: CLOSED };
/** What a step into each counts for, on the way to somewhere far off. */
const DETOURS = [1, 2, 1.5, 50];
const MOST_CHARTS = 400;

/** Where a unit can end its move. It holds only until the next is asked for. */
export interface Reach {
  /** Its own comes first. */
  cells: number[];
  costOf(cell: number): number;
  /** The cells that it steps into. */
  wayTo(cell: number): number[];
}

/** Ways across a grid. Computer players ask for thousands a second, so the working arrays are used again. */
export class GridPaths {
  private readonly goings = new Map<Travel, { codes: Uint8Array; charts: Map<number, Float32Array> }>();
  private readonly costs: Float32Array;
  private readonly parents: Int16Array;
  /** The search in which a cell was last reached, held by a friend, or held by an enemy. */
  private readonly reached: Float64Array;
  private readonly held: Float64Array;
  private searches = 0;

  constructor(
    private readonly cells: Cells,
    private readonly sites: readonly Site[],
  ) {
    this.costs = new Float32Array(cells.count);
    this.parents = new Int16Array(cells.count);
    this.reached = new Float64Array(cells.count);
    this.held = new Float64Array(cells.count);
  }

  /** It may pass through friends, and not through enemies. */
  from({ unit, units, travel }: Mover, allowance: number): Reach {
    const { cells, costs, parents, reached, held } = this;
    const { codes } = this.goingsOf(travel);
    const search = ++this.searches;
    for (const other of units)
      if (other.status === 'fighting' && other.id !== unit.id)
        held[cells.at(other)] = other.side === unit.side ? search : -search;
    const start = cells.at(unit);
    const ends = [start];
    const queue = [start];
    costs[start] = 0;
    reached[start] = search;
    for (let head = 0; head < queue.length; head++) {
      const cell = queue[head] as number;
      const spent = costs[cell] as number;
      if (spent >= allowance || (cell !== start && codes[cell] === STOP)) continue;
      const straightFirst = cells.neighbours[cell] as readonly number[];
      for (let at = 0; at < straightFirst.length; at++) {
        const next = straightFirst[at] as number;
        const cost = spent + (codes[next] === DOUBLE ? 2 : 1);
        const isNew = reached[next] !== search;
        if (
          codes[next] === CLOSED ||
          held[next] === -search ||
          cost > allowance ||
          (!isNew && cost >= (costs[next] as number))
        )
          continue;
        if (isNew && held[next] !== search) ends.push(next);
        reached[next] = search;
        costs[next] = cost;
        parents[next] = cell;
        queue.push(next);
      }
    }
    const wayTo = (cell: number): number[] =>
      cell === start ? [] : [...wayTo(parents[cell] as number), cell];
    return { cells: ends, costOf: (cell) => costs[cell] as number, wayTo };
  }

  /** For every cell, about how many steps it is from the goal. */
  lengthsTo(travel: Travel, goal: number): Float32Array {
    const { codes, charts } = this.goingsOf(travel);
    const known = charts.get(goal);
    if (known) return known;
    const lengths = new Float32Array(this.cells.count).fill(Infinity);
    lengths[goal] = 0;
    const open = new Set([goal]);
    for (const cell of open) {
      open.delete(cell);
      const length =
        (lengths[cell] as number) + (cell === goal ? 1 : (DETOURS[codes[cell] as number] as number));
      for (const next of this.cells.neighbours[cell] ?? []) {
        if (length >= (lengths[next] as number)) continue;
        lengths[next] = length;
        open.add(next);
      }
    }
    if (charts.size >= MOST_CHARTS) charts.clear();
    charts.set(goal, lengths);
    return lengths;
  }

  private goingsOf(travel: Travel): { codes: Uint8Array; charts: Map<number, Float32Array> } {
    let goings = this.goings.get(travel);
    if (!goings)
      this.goings.set(
        travel,
        (goings = {
          codes: Uint8Array.from(this.sites, (site) => GOING_CODES[travel.goingOn(site)]),
          charts: new Map(),
        }),
      );
    return goings;
  }
}
