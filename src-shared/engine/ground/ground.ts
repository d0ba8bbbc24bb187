import type { Refusal } from '../../core/refusal';
import type { TableUnit } from '../../kit/forces';
import type { Block } from '../../space/block';
import type { Point, Pose } from '../../space/pose';
import type { Edge, Table } from '../../space/terrain';
import type { Site, TerrainRules, Travel } from './terrain-rules';

/** A unit that is about to move, and what it has to reckon with. */
export interface Mover {
  unit: TableUnit;
  travel: Travel;
  /** Every unit of the battle, on the table or not. */
  units: readonly TableUnit[];
}

export interface Route {
  to: Pose;
  /** The poses that it passes through, `to` among them. */
  path: Pose[];
  cost: number;
}

/** Open ground, squares or hexes. Places are in inches on all three, and lengths are in inches or in cells. */
export interface Ground {
  table: Table;
  terrain: TerrainRules;
  /** The inches in one of its lengths. */
  scale: number;
  /** The distance between units in contact. */
  contact: number;
  /** Friends within this distance are beside each other. */
  beside: number;
  /** A length as it can be used: on a grid, whole cells. */
  usable(length: number): number;
  lengthInWords(length: number): string;

  /** Between two units, the first of which may be imagined in another place. */
  distance(a: Block, b: Block): number;
  /** The same if it is no more than `limit`, and otherwise any greater length. It is much quicker. */
  distanceWithin(a: Block, b: Block, limit: number): number;
  /** Whether that is no more than `limit`. It is quicker still. */
  isWithin(a: Block, b: Block, limit: number): boolean;
  /** A guess at it from their middles alone, for weighing many places. It is never that of contact on open ground. */
  roughDistance(a: Point, b: Point): number;
  /** By how much that guess may be too long. */
  slack: number;
  siteAt(point: Point): Site;
  /** These two are guesses that can be wrong within an inch of the terrain's edge. */
  roughSiteAt(point: Point): Site;
  roughlySees(from: Point, to: Point): boolean;
  sees(from: Point, to: Point): boolean;
  isAtEdge(block: Block, edge: Edge): boolean;

  /** The move that ends exactly so, or why there is none. */
  route(mover: Mover, to: Pose, allowance: number): Route | { refusal: Refusal };
  /** The legal end of a move that comes nearest to what is wanted. It may be where the unit stands. */
  nearest(mover: Mover, wanted: Pose, allowance: number): Pose;
  /** The ends of a move that would put it in contact with an enemy, the best first. They may not be legal. */
  contacts(mover: Mover, enemy: Block, allowance: number): Pose[];
  /** The ground that it can reach, as outlines to light up. */
  reach(mover: Mover, allowance: number): Point[][];
  /** Places that are worth weighing on the way to a goal, or to so far `short` of it. On open ground they may not be legal. */
  stops(mover: Mover, allowance: number, goal: Point, short: number): Point[];
  /** How far a place is from the goal by a way that the troops can take, other units aside. */
  wayTo(travel: Travel, from: Point, goal: Point): (place: Point) => number;
  /** As far as it can go straight away from a point, and by how much that falls short. */
  retreat(mover: Mover, from: Point, length: number): { to: Pose; short: number };
}
