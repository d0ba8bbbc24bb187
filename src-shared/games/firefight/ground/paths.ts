import { memoized } from '../../../core/memoized';
import { best } from '../../../core/totals';
import { boxesOverlap, lineBox, type Box } from '../../../space/block';
import { barriersOf, costOfMove, isBarred } from '../../../space/ground';
import { bearing, between, clamp, distance, pointOf, towards, type Point } from '../../../space/pose';
import { wallsOf } from '../../../space/rooms';
import type { Table } from '../../../space/terrain';

/** Half a man's base, and half the lane that he squeezes through. */
const ELBOW = 0.45;
const LANE = 0.3;

export interface Route {
  /** Its turns and its end. */
  points: readonly Point[];
  /** With difficult ground counted double. */
  inches: number;
}

/** The way from one point to every turning. */
interface Chart {
  inches: number[];
  previous: number[];
}

/** How a man on foot gets about one table: straight, or by the turnings at corners and doors. */
export class Paths {
  readonly turnings: Point[] = [];
  private readonly barriers: readonly Box[];
  private readonly links = memoized((point: Point): number[] =>
    this.turnings.map((turning) => this.leg(point, turning)),
  );
  private readonly chart = memoized((from: Point): Chart => this.chartFrom(from));

  constructor(private readonly table: Table) {
    this.barriers = barriersOf(table, 'alone');
    const doorways = wallsOf(table).doors.flatMap(([a, b]) =>
      [90, -90].map((hand) => towards(between(a, b, 0.5), bearing(a, b) + hand, 0.75)),
    );
    const corners = this.barriers.flatMap(({ x, y, along, halfDepth }) =>
      [1, -1].flatMap((end) =>
        [0.6, -0.6].map((aside) => ({
          x: x + end * (halfDepth + 0.6) * along.x - aside * along.y,
          y: y + end * (halfDepth + 0.6) * along.y + aside * along.x,
        })),
      ),
    );
    for (const point of [...doorways, ...corners].map(pointOf))
      if (this.hasRoom(point) && this.turnings.every((other) => distance(point, other) > 0.5))
        this.turnings.push(point);
  }

  hasRoom(point: Point): boolean {
    const { width, depth } = this.table;
    if (
      Math.min(point.x, point.y, width - point.x, depth - point.y) < ELBOW ||
      isBarred(this.table, point, 'alone')
    )
      return false;
    return this.barriers.every(({ x, y, along, halfDepth }) => {
      const share = clamp((point.x - x) * along.x + (point.y - y) * along.y, -halfDepth, halfDepth);
      return distance(point, { x: x + share * along.x, y: y + share * along.y }) >= ELBOW;
    });
  }

  /** What is worked out for a point is kept with that object. Null where there is no way. */
  route(from: Point, to: Point): Route | null {
    const straight = this.leg(from, to);
    if (straight < Infinity) return { points: [pointOf(to)], inches: straight };
    const [{ inches, previous }, last] = [this.chart(from), this.links(to)];
    const by = (turning: number): number => (inches[turning] ?? Infinity) + (last[turning] ?? Infinity);
    const final = best([...inches.keys()], (turning) => -by(turning));
    if (final === undefined) return null;
    const points = [pointOf(to)];
    for (let at = final; at >= 0; at = previous[at] ?? -1) points.unshift(this.turnings[at] ?? to);
    return { points, inches: by(final) };
  }

  private leg({ x, y }: Point, to: Point): number {
    const from = { x, y };
    const lane = { ...lineBox(from, to), halfWidth: LANE };
    if (this.barriers.some((barrier) => boxesOverlap(lane, barrier))) return Infinity;
    const facing = bearing(from, to);
    return costOfMove(this.table, { x, y, facing, width: 0, depth: 0 }, facing, distance(from, to));
  }

  private chartFrom(from: Point): Chart {
    const inches = [...this.links(from)];
    const previous = inches.map(() => -1);
    const open = new Set(inches.keys());
    for (let next; (next = best([...open], (turning) => -(inches[turning] ?? Infinity))) !== undefined;) {
      open.delete(next);
      const [reached, onward] = [inches[next] ?? Infinity, this.links(this.turnings[next] ?? from)];
      for (const other of open) {
        const through = reached + (onward[other] ?? Infinity);
        if (through < (inches[other] ?? Infinity)) [inches[other], previous[other]] = [through, next];
      }
    }
    return { inches, previous };
  }
}

/** Points along a route about a stride apart, with its turns and its end. */
export function stopsOn(from: Point, { points }: Route, stride: number): Point[] {
  return points.flatMap((to, index) => {
    const start = points[index - 1] ?? from;
    const steps = Math.max(1, Math.round(distance(start, to) / stride));
    return Array.from({ length: steps }, (_, step) => pointOf(between(start, to, (step + 1) / steps)));
  });
}
