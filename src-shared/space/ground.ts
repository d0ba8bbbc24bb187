import { memoized } from '../core/memoized';
import { total } from '../core/totals';
import { lineBox, type Block, type Box } from './block';
import { edgesOf, stretches } from './polygon';
import { between, distance, towards, type Point } from './pose';
import { wallsOf } from './rooms';
import { DIFFICULT, featuresNear, goingAt, terrainAt, type Table, type TerrainKind } from './terrain';

/** The terrain that a game closes to some troops. One of the `crossings` opens a river under it. */
export interface ClosedGround {
  closed: readonly TerrainKind[];
  crossings: readonly TerrainKind[];
  /** Those of the closed kinds that a road or a bridge opens. */
  pavable?: readonly TerrainKind[];
}

/**
 * What ground troops can enter: any that is passable; only the open; for a man `alone`, rooms as well; or what their
 * game says. What is worked out from the last is kept by the object, so a game should always give the same one.
 */
export type Footing = 'any' | 'open' | 'alone' | ClosedGround;

/** Keeps what `work` makes of each table for each footing. */
export function keptByFooting<Value>(
  work: (table: Table, footing: Footing) => Value,
): (table: Table, footing: Footing) => Value {
  const known = memoized((_: Table) => new Map<Footing, Value>());
  return (table, footing) => {
    const ofTable = known(table);
    let value = ofTable.get(footing);
    if (value === undefined) ofTable.set(footing, (value = work(table, footing)));
    return value;
  };
}

/** The kinds that count where these lie over each other. */
export function uppermost(
  kinds: readonly TerrainKind[],
  crossings: readonly TerrainKind[],
): readonly TerrainKind[] {
  return kinds.some((kind) => crossings.includes(kind)) ? kinds.filter((kind) => kind !== 'river') : kinds;
}

export const roofless = memoized((table: Table): Table => ({
  ...table,
  terrain: table.terrain.filter(({ kind }) => kind !== 'room'),
}));

export function isClosed(kinds: readonly TerrainKind[], { closed, pavable = [] }: ClosedGround): boolean {
  const isPaved = kinds.some((kind) => (kind === 'road' || kind === 'bridge') && !closed.includes(kind));
  return kinds.some((kind) => closed.includes(kind) && !(isPaved && pavable.includes(kind)));
}

export function isBarred(table: Table, point: Point, footing: Footing): boolean {
  if (typeof footing === 'object')
    return (
      footing.closed.length > 0 && isClosed(uppermost(terrainAt(table, point), footing.crossings), footing)
    );
  const going = goingAt(footing === 'alone' ? roofless(table) : table, point);
  return going === 'impassable' || (going === 'difficult' && footing === 'open');
}

/** The pieces of outline with barred ground on one side only, which leaves gaps at fords and bridges. */
function traceBarriers(table: Table, footing: Footing): Box[] {
  const outlines = table.terrain.map((feature) => feature.outline);
  return outlines.flatMap(edgesOf).flatMap(([a, b]) =>
    stretches(a, b, outlines)
      .map(({ from, to }) => lineBox(between(a, b, from), between(a, b, to)))
      .filter(({ x, y, along }) => {
        const barredAt = (side: number): boolean =>
          isBarred(table, { x: x - along.y * side, y: y + along.x * side }, footing);
        return barredAt(0.001) !== barredAt(-0.001);
      }),
  );
}

export const barriersOf = keptByFooting((table, footing): readonly Box[] => {
  if (footing !== 'alone') return traceBarriers(table, footing);
  const { solid, windows } = wallsOf(table);
  return [...traceBarriers(roofless(table), 'any'), ...[...solid, ...windows].map(([a, b]) => lineBox(a, b))];
});

/** A few barriers that follow each other, and a circle round them, by which most moves can pass over them all. */
interface Run extends Point {
  radius: number;
  lines: readonly Box[];
}

const LINES_IN_A_RUN = 4;

export const barrierRunsOf = keptByFooting((table, footing): readonly Run[] => {
  const all = barriersOf(table, footing);
  return Array.from({ length: Math.ceil(all.length / LINES_IN_A_RUN) }, (_, run) => {
    const lines = all.slice(run * LINES_IN_A_RUN, (run + 1) * LINES_IN_A_RUN);
    const [x, y] = [total(lines, ({ x }) => x) / lines.length, total(lines, ({ y }) => y) / lines.length];
    return {
      x,
      y,
      radius: Math.max(...lines.map((line) => distance(line, { x, y }) + line.halfDepth)),
      lines,
    };
  });
});

/** Where the ground is difficult, in a game that has its own word on that. */
export type SlowGround = (point: Point) => boolean;

/** The parts of a move, in inches and in order, in which some of the block's centre line is on difficult ground. */
function slowParts(
  table: Table,
  block: Block,
  heading: number,
  inches: number,
  isSlow?: SlowGround,
): [number, number][] {
  const tail = towards(block, heading, -block.depth / 2);
  const nose = towards(block, heading, inches + block.depth / 2);
  const near = featuresNear(table, tail, nose);
  const parts: [number, number][] = [];
  if (!near.some(({ kind }) => isSlow || DIFFICULT.includes(kind))) return parts;
  const outlines = near.map((feature) => feature.outline);
  const length = inches + block.depth;
  for (const { from, to, middle } of stretches(tail, nose, outlines)) {
    if (!(isSlow?.(middle) ?? goingAt(table, middle) === 'difficult')) continue;
    const start = Math.max(from * length - block.depth, parts.at(-1)?.[1] ?? 0);
    const end = Math.min(to * length, inches);
    if (end > start) parts.push([start, end]);
  }
  return parts;
}

/** Difficult ground costs double. */
export function costOfMove(
  table: Table,
  block: Block,
  heading: number,
  inches: number,
  isSlow?: SlowGround,
): number {
  return slowParts(table, block, heading, inches, isSlow).reduce(
    (cost, [start, end]) => cost + end - start,
    inches,
  );
}

/** How far an allowance carries the block over the ground ahead. */
export function inchesFor(
  table: Table,
  block: Block,
  heading: number,
  allowance: number,
  isSlow?: SlowGround,
): number {
  let left = allowance;
  for (const [start, end] of slowParts(table, block, heading, allowance, isSlow)) {
    if (left <= start) break;
    left -= Math.min(end - start, (left - start) / 2);
  }
  return left;
}
