import type { Refusal } from '../../core/refusal';
import { refuse } from '../../core/rules/rules';
import { inches } from '../../core/words';
import type { TableUnit } from '../../kit/forces';
import { blockAt, boxesOverlap, boxOf, gapBetween, lineBox, spreadOf, type Block } from '../../space/block';
import { arcOf, ARCS, edgeOf } from '../../space/contact';
import { contains, lengthInside, stretches } from '../../space/polygon';
import {
  bearing,
  between,
  clamp,
  distance,
  pointFrom,
  poseOf,
  seenFrom,
  shifted,
  towards,
  type Point,
  type Pose,
} from '../../space/pose';
import { waypoint } from '../../space/routes';
import { BACK_OFF, forcedMove, obstacleAt, type Surroundings } from '../../space/sweep';
import { featuresNear, terrainAt, type Edge, type Table } from '../../space/terrain';
import type { Ground, Mover, Route } from './ground';
import { blockedBy, tooFar } from './refusals';
import { SiteChart } from './site-chart';
import type { Site, TerrainRules, Travel } from './terrain-rules';

/** Edges this close are in contact, since places are rounded. */
const TOUCH = 0.1;
/** By as much a move may be too long, for the same reason. */
const GRACE = 0.03;
/** How far a unit goes into ground that stops it. */
const FOOTHOLD = 1;
/** How far one sees through the terrain that one end of the line is in. */
const SIGHT_WITHIN = 3;
/** Half the width of the gap between enemies that a unit can pass through. */
const LANE = 0.7;
/** The turns off the straight way and the shares of a full move at which a computer player looks. */
// prettier-ignore
const STOPS = [[0, 0.5], [50, 1], [-50, 1], [180, 0.7]] as const;

/** Measured ground. A unit's middle moves in a straight line, and it ends facing any way. */
export class OpenGround implements Ground {
  readonly scale = 1;
  readonly contact = 0;
  readonly beside = 1;
  readonly slack = 1;

  /** Every unit of a game is of one size. Two are no further apart than their middles less the first, nor nearer than that less the second. */
  private readonly narrowest: number;
  private readonly diagonal: number;
  private readonly usualWidth: number;
  private readonly chart: SiteChart;

  constructor(
    readonly table: Table,
    readonly terrain: TerrainRules,
    { width, depth }: { width: number; depth: number },
  ) {
    this.narrowest = Math.min(width, depth);
    this.diagonal = Math.hypot(width, depth);
    this.usualWidth = (width + depth) / 2;
    this.chart = new SiteChart(table, terrain);
  }

  usable(length: number): number {
    return clamp(length, 0, 2 * (this.table.width + this.table.depth));
  }

  lengthInWords(length: number): string {
    return inches(length);
  }

  distance(a: Block, b: Block): number {
    const gap = gapBetween(a, b);
    return gap <= TOUCH ? 0 : Math.round(gap * 100) / 100;
  }

  distanceWithin(a: Block, b: Block, limit: number): number {
    const least = distance(a, b) - this.diagonal - TOUCH;
    return least > limit ? least : this.distance(a, b);
  }

  isWithin(a: Block, b: Block, limit: number): boolean {
    const dx = a.x - b.x;
    const dy = a.y - b.y;
    const furthest = limit + this.diagonal + TOUCH;
    const squared = dx * dx + dy * dy;
    return (
      squared <= furthest * furthest &&
      (squared <= (limit + this.narrowest) ** 2 || this.distance(a, b) <= limit)
    );
  }

  roughDistance(a: Point, b: Point): number {
    return Math.max(2 * TOUCH, distance(a, b) - this.usualWidth);
  }

  siteAt(point: Point): Site {
    return this.chart.siteAt(point) ?? this.terrain.siteOf(terrainAt(this.table, point));
  }

  sees(from: Point, to: Point): boolean {
    return (
      this.chart.siteAlong(from, to)?.blocksSight === false ||
      !featuresNear(this.table, from, to).some(({ kind, outline }) => {
        const through = this.terrain.ruleFor(kind)?.blocksSight ? lengthInside(outline, from, to) : 0;
        if (through < 0.01) return false;
        return contains(outline, from) || contains(outline, to)
          ? kind !== 'hill' && through > SIGHT_WITHIN
          : true;
      })
    );
  }

  roughSiteAt(point: Point): Site {
    return this.chart.siteNear(point);
  }

  roughlySees(from: Point, to: Point): boolean {
    const steps = Math.ceil(distance(from, to));
    const [start, end] = [this.chart.siteNear(from), this.chart.siteNear(to)];
    for (let step = 1; step < steps; step++) {
      const site = this.chart.siteNear(between(from, to, step / steps));
      if (site.blocksSight && site !== start && site !== end) return false;
    }
    return true;
  }

  isAtEdge(block: Block, edge: Edge): boolean {
    const spread = spreadOf(block);
    const { width, depth } = this.table;
    const gaps = {
      north: block.y - spread.y,
      south: depth - block.y - spread.y,
      west: block.x - spread.x,
      east: width - block.x - spread.x,
    };
    return gaps[edge] <= 2 * BACK_OFF;
  }

  route(mover: Mover, wanted: Pose, allowance: number): Route | { refusal: Refusal } {
    const { unit } = mover;
    const to = poseOf(wanted);
    const length = distance(unit, to);
    if (length > allowance + GRACE) return tooFar(unit, inches(allowance));
    const around = this.surroundingsOf(mover, length);
    const obstacle = obstacleAt(around, blockAt(unit, to));
    if (obstacle) return blockedBy(obstacle, unit);
    const lane = lineBox(unit, to);
    lane.halfWidth = LANE;
    const enemy =
      length > GRACE &&
      around.pieces.find((other) => other.side !== unit.side && boxesOverlap(lane, boxOf(other)));
    if (enemy)
      return refuse(
        'blocked',
        `A unit cannot pass through an enemy, and ${enemy.name} would be in the way.`,
        'ground',
      );
    const { gone, cost } = this.along(mover, to, allowance + GRACE);
    if (gone < length - GRACE)
      return refuse('too-far', `The terrain keeps ${unit.name} from getting there.`, 'terrain');
    return { to, path: [to], cost };
  }

  nearest(mover: Mover, wanted: Pose, allowance: number): Pose {
    const { unit } = mover;
    const { gone } = this.along(mover, wanted, allowance);
    const whole = distance(unit, wanted) || 1;
    const spread = spreadOf(blockAt(unit, wanted));
    for (let length = gone; length > -BACK_OFF; length -= BACK_OFF) {
      const share = Math.max(0, length) / whole;
      const x = clamp(unit.x + (wanted.x - unit.x) * share, spread.x, this.table.width - spread.x);
      const y = clamp(unit.y + (wanted.y - unit.y) * share, spread.y, this.table.depth - spread.y);
      const route = this.route(mover, { x, y, facing: wanted.facing }, allowance);
      if ('to' in route) return route.to;
    }
    return poseOf(unit);
  }

  contacts({ unit }: Mover, enemy: Block, allowance: number): Pose[] {
    const poses: Pose[] = [];
    const first = arcOf(enemy, unit);
    for (const arc of ARCS) {
      const edge = edgeOf(enemy, arc);
      const { ahead, right } = seenFrom(edge, unit);
      if (ahead < -unit.depth || ahead > allowance + unit.depth) continue;
      const overhang = edge.length / 2;
      for (const offset of Math.abs(right) < 0.3 || arc !== first
        ? [0]
        : [0, clamp(right, -overhang, overhang)]) {
        const { x, y } = pointFrom(edge, unit.depth / 2, offset);
        if (distance(unit, { x, y }) > allowance) continue;
        poses.splice(
          arc === first ? Math.min(poses.length, offset === 0 ? 0 : 1) : poses.length,
          0,
          poseOf({ x, y, facing: edge.facing + 180 }),
        );
      }
    }
    return poses;
  }

  reach(mover: Mover, allowance: number): Point[][] {
    const { unit } = mover;
    const rim = Array.from({ length: 72 }, (_, step) => {
      const { x, y } = towards(
        unit,
        5 * step,
        this.along(mover, towards(unit, 5 * step, allowance), allowance).gone,
      );
      return { x: clamp(x, 0, this.table.width), y: clamp(y, 0, this.table.depth) };
    });
    return [rim];
  }

  stops(mover: Mover, allowance: number, goal: Point, short: number): Point[] {
    const { unit, travel } = mover;
    const next = this.nextOnTheWay(travel, unit, goal);
    const way = bearing(unit, next);
    const wanted = next === goal ? clamp(distance(unit, goal) - short, 0, allowance) : allowance;
    return [
      towards(unit, way, wanted),
      ...STOPS.map(([turn, share]) => towards(unit, way + turn, share * allowance)),
    ];
  }

  wayTo(travel: Travel, from: Point, goal: Point): (place: Point) => number {
    const next = this.nextOnTheWay(travel, from, goal);
    if (next === goal) return (place) => distance(place, goal);
    // The turning point may be nearer than a move, so the way is measured to a point well beyond it.
    const beyond = towards(from, bearing(from, next), distance(from, next) + distance(next, goal));
    return (place) => distance(place, beyond);
  }

  retreat(mover: Mover, from: Point, length: number): { to: Pose; short: number } {
    const { unit } = mover;
    const around = this.surroundingsOf(mover, length);
    const touching = around.pieces.find(
      (other) => other.x === from.x && other.y === from.y && this.distance(unit, other) === 0,
    );
    // From contact it goes square away from the edge that it was fighting on.
    const away = touching ? edgeOf(unit, arcOf(unit, touching)).facing + 180 : bearing(from, unit);
    const { to, inches: gone } =
      length > 0 ? forcedMove(around, unit, away, length) : { to: shifted(unit, 0, 0), inches: 0 };
    return { to, short: length - gone > TOUCH ? Math.round((length - gone) * 100) / 100 : 0 };
  }

  private nextOnTheWay({ footing }: Travel, from: Point, goal: Point): Point {
    return footing.closed.length === 0 ? goal : waypoint(this.table, footing, from, goal);
  }

  private surroundingsOf({ unit, units, travel }: Mover, within: number): Surroundings<TableUnit> {
    const near = within + unit.width + unit.depth;
    const pieces = units.filter(
      (other) => other.status === 'fighting' && other.id !== unit.id && distance(unit, other) < near,
    );
    return { table: this.table, footing: travel.footing, pieces, solid: pieces };
  }

  /** How far towards a point an allowance carries the unit's middle over the terrain, and what that costs. */
  private along({ unit, travel }: Mover, to: Point, allowance: number): { gone: number; cost: number } {
    const length = distance(unit, to);
    const outlines =
      this.chart.siteAlong(unit, to) === this.terrain.open
        ? []
        : featuresNear(this.table, unit, to).map(({ outline }) => outline);
    if (outlines.length === 0)
      return { gone: Math.min(length, allowance), cost: Math.min(length, allowance) };
    let [gone, cost, left] = [0, 0, length];
    let wasStopping = travel.goingOn(this.siteAt(unit)) === 'stop';
    for (const { to: share, middle } of stretches(unit, to, outlines)) {
      const going = travel.goingOn(this.siteAt(middle));
      if (going === 'closed') break;
      if (going === 'stop' && !wasStopping) left = Math.min(left, gone + FOOTHOLD);
      wasStopping = going === 'stop';
      const toll = going === 'double' ? 2 : 1;
      const step = Math.min(share * length - gone, left - gone, (allowance - cost) / toll);
      gone += step;
      cost += step * toll;
      if (gone < share * length - 1e-9) break;
    }
    return { gone, cost };
  }
}
