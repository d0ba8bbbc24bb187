import { blockAt, cornersOf, distanceTo, frontOf, type Block } from '../space/block';
import { boundsOf } from '../space/polygon';
import {
  clamp,
  headingOf,
  pointFrom,
  poseOf,
  seenFrom,
  turnBetween,
  type Point,
  type Pose,
} from '../space/pose';
import type { Placement } from './deployment';
import { campOf, unitsOf, type TableState, type TableUnit } from './forces';

/** The geometry of several units handled as one. The first of a line leads it, and gives it its facing. */
export type Line<Unit extends Block = Block> = readonly [Unit, ...Unit[]];

export function lineOf<Unit extends Block>([leader, ...rest]: readonly Unit[]): Line<Unit> | null {
  return leader ? [leader, ...rest] : null;
}

export function isAbreast(unit: Block, other: Block): boolean {
  return (
    Math.abs(turnBetween(unit.facing, other.facing)) <= 20 &&
    Math.abs(seenFrom(unit, other).ahead) <= unit.depth
  );
}

/** The unit at one end: 1 is the right. */
export function wingOf<Unit extends Block>(line: Line<Unit>, wing: number): Unit {
  const out = (unit: Unit): number => seenFrom(line[0], unit).right * wing;
  return line.reduce((end, unit) => (out(unit) > out(end) ? unit : end));
}

/** Where a pose goes when the ground under it is carried from one pose to another. */
export function carried(pose: Pose, from: Pose, to: Pose): Pose {
  const { ahead, right } = seenFrom(from, pose);
  return poseOf({ ...pointFrom(to, ahead, right), facing: pose.facing + to.facing - from.facing });
}

/** The outer front corner of the wing that a line wheels towards, which stays where it is. */
export function hingeOf(line: Line, degrees: number): Point {
  const wing = degrees < 0 ? -1 : 1;
  const end = wingOf(line, wing);
  return pointFrom(end, end.depth / 2, (wing * end.width) / 2);
}

/** The line swung like a door, keeping its shape. Positive is to the right. */
export function wheeled(line: Line, degrees: number, hinge: Point = hingeOf(line, degrees)): Pose[] {
  const { x, y } = hinge;
  return line.map((unit) => carried(unit, { x, y, facing: 0 }, { x, y, facing: degrees }));
}

/** The inches before and after the one pivot that take a unit from one pose to another. Neither is backwards. */
export function legsOf(from: Pose, to: Pose): [before: number, after: number] {
  const { ahead, right } = seenFrom(from, to);
  const turn = headingOf(to.facing - from.facing);
  const after = Math.abs(turn.x) < 1e-9 ? 0 : Math.max(0, right / turn.x);
  return [Math.max(0, ahead + after * turn.y), after];
}

/** Each takes the other's place in the line, front edge for front edge. */
function swapped(a: TableUnit, b: TableUnit): Placement[] {
  const inPlaceOf = (unit: TableUnit, other: TableUnit): Placement => {
    const front = { ...frontOf(other), facing: other.facing };
    return { unit: unit.id, to: poseOf({ ...pointFrom(front, -unit.depth / 2, 0), facing: other.facing }) };
  };
  return [inPlaceOf(a, b), inPlaceOf(b, a)];
}

/** A line put down in these poses, and slid back if it would stick out of its deployment zone. */
export function withinZone(state: TableState, line: Line<TableUnit>, poses: readonly Pose[]): Placement[] {
  const blocks = line.map((unit, index) => ({ ...blockAt(unit, poses[index] ?? unit), id: unit.id }));
  const { zone } = campOf(state, line[0].side);
  const bounds = boundsOf(blocks.flatMap(cornersOf));
  const dx = clamp(bounds.x, zone.x, zone.x + zone.width - bounds.width) - bounds.x;
  const dy = clamp(bounds.y, zone.y, zone.y + zone.depth - bounds.depth) - bounds.y;
  return blocks.map(({ id, x, y, facing }) => ({ unit: id, to: poseOf({ x: x + dx, y: y + dy, facing }) }));
}

/**
 * Carries a line in deployment until its leader is at the pointer and turned by so many degrees. One unit carried
 * onto a friend changes places with it.
 */
export function redeployed(
  state: TableState,
  line: Line<TableUnit>,
  pointer: Point,
  degrees: number,
): Placement[] {
  const [leader] = line;
  const friend = unitsOf(state, leader.side).find(
    (unit) => unit.id !== leader.id && distanceTo(unit, pointer) < 0.01,
  );
  if (friend && line.length === 1) return swapped(leader, friend);
  const to = { x: pointer.x, y: pointer.y, facing: leader.facing + degrees };
  return withinZone(
    state,
    line,
    line.map((unit) => carried(unit, leader, to)),
  );
}
