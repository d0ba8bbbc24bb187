import { boxesOverlap, boxOf, lineBox } from './block';
import { barriersOf, isBarred, keptByFooting, type Footing } from './ground';
import { clamp, type Point } from './pose';
import { goingAt, type Table } from './terrain';

/** Half the width of the lane that a formed unit wants. */
const BERTH = 1.7;
/** Goals this close together share a chart. */
const GOAL_STEP = 3;
const LOOK_AHEAD = 14;
const TOLLS = { open: 1, difficult: 1.5, tight: 10, barred: 200 };
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y, length: Math.hypot(x, y) })));

/** The table in one-inch squares: what each costs to cross and, for each goal, which square to go to next. */
interface Survey {
  columns: number;
  rows: number;
  tolls: number[];
  charts: Map<number, Int32Array>;
}

function survey(table: Table, footing: Footing): Survey {
  const columns = Math.floor(table.width);
  const rows = Math.floor(table.depth);
  const tolls = Array.from({ length: columns * rows }, (_, square) => {
    const { x, y } = centreOf(columns, square);
    if (isBarred(table, { x, y }, footing)) return TOLLS.barred;
    const lane = boxOf({ x, y, facing: 0, width: 2 * BERTH + 0.6, depth: 2 * BERTH + 0.6 });
    const atEdge = Math.min(x, y, table.width - x, table.depth - y) < BERTH;
    if (atEdge || barriersOf(table, footing).some((line) => boxesOverlap(lane, line))) return TOLLS.tight;
    return goingAt(table, { x, y }) === 'open' ? TOLLS.open : TOLLS.difficult;
  });
  return { columns, rows, tolls, charts: new Map() };
}

const surveyOf = keptByFooting(survey);

function centreOf(columns: number, square: number): Point {
  return { x: (square % columns) + 0.5, y: Math.floor(square / columns) + 0.5 };
}

function squareAt({ columns, rows }: Survey, { x, y }: Point): number {
  return clamp(Math.floor(y), 0, rows - 1) * columns + clamp(Math.floor(x), 0, columns - 1);
}

function chartTo({ columns, rows, tolls }: Survey, goal: number): Int32Array {
  const costs = new Float64Array(tolls.length).fill(Infinity);
  const next = new Int32Array(tolls.length).fill(goal);
  costs[goal] = 0;
  const open = new Set([goal]);
  for (const square of open) {
    open.delete(square);
    for (const step of NEIGHBOURS) {
      const x = (square % columns) + step.x;
      const y = Math.floor(square / columns) + step.y;
      if (x < 0 || y < 0 || x >= columns || y >= rows) continue;
      const other = y * columns + x;
      const cost = (costs[square] ?? 0) + step.length * (tolls[other] ?? 0);
      if (cost >= (costs[other] ?? 0) - 1e-9) continue;
      costs[other] = cost;
      next[other] = square;
      open.add(other);
    }
  }
  return next;
}

function isLaneClear(table: Table, footing: Footing, from: Point, to: Point): boolean {
  const barriers = barriersOf(table, footing);
  if (barriers.length === 0) return true;
  const lane = lineBox(from, to);
  lane.halfWidth = BERTH;
  return !barriers.some((line) => boxesOverlap(lane, line));
}

/** The point to march on to reach a goal, round obstacles and by fords and bridges. Units are not reckoned with. */
export function waypoint(table: Table, footing: Footing, from: Point, goal: Point): Point {
  if (isLaneClear(table, footing, from, goal)) return goal;
  const surveyed = surveyOf(table, footing);
  const coarse = (inches: number): number => (Math.floor(inches / GOAL_STEP) + 0.5) * GOAL_STEP;
  const near = squareAt(surveyed, { x: coarse(goal.x), y: coarse(goal.y) });
  const end = surveyed.tolls[near] === TOLLS.barred ? squareAt(surveyed, goal) : near;
  const chart = surveyed.charts.get(end) ?? chartTo(surveyed, end);
  surveyed.charts.set(end, chart);

  let square = squareAt(surveyed, from);
  let furthest = goal;
  for (let step = 1; step <= LOOK_AHEAD && square !== end; step++) {
    square = chart[square] ?? end;
    const point = centreOf(surveyed.columns, square);
    if (step <= 3 || isLaneClear(table, footing, from, point)) furthest = point;
  }
  return furthest;
}
