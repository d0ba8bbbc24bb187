import { refuse } from '../../../core/rule-set';
import { blockAt, cornersOf, distanceTo, frontOf } from '../../../field/block';
import { boundsOf } from '../../../field/polygon';
import { clamp, pointFrom, poseOf, seenFrom, type Point } from '../../../field/pose';
import type { Action, Placement } from '../actions';
import { deploy } from '../deployment';
import type { Refusing } from '../march';
import { campOf, findUnit, isFighting, unitsOf, type State, type Unit } from '../state';
import { outOfTurn } from '../turn';

/** The placements come with a refusal too, so that the screen can show where the units will not go. */
export type DeployPlan = { placements: Placement[] } & ({ action: Action } | Refusing);

/** Each takes the other's place in the line, front edge for front edge. */
function swapped(a: Unit, b: Unit): Placement[] {
  const inPlaceOf = (unit: Unit, other: Unit): Placement => {
    const front = { ...frontOf(other), facing: other.facing };
    return { unit: unit.id, to: poseOf({ ...pointFrom(front, -unit.depth / 2, 0), facing: other.facing }) };
  };
  return [inPlaceOf(a, b), inPlaceOf(b, a)];
}

/**
 * Carries a group, keeping its shape, until its first unit is at the pointer and turned by so many degrees. One unit
 * carried onto a friend changes places with it.
 */
export function planDeploy(
  view: State,
  unitIds: readonly string[],
  pointer: Point,
  degrees: number = 0,
): DeployPlan {
  const units = unitIds.flatMap((id) => findUnit(view, id) ?? []).filter(isFighting);
  const [leader] = units;
  if (!leader) return { placements: [], ...refuse('not-your-unit', 'That unit is not on the table.') };
  const { side } = leader;
  const refused = outOfTurn(view, side, 'deployment');
  if (refused) return { placements: [], ...refused };

  const anchor = { x: pointer.x, y: pointer.y, facing: leader.facing + degrees };
  const carried = units.map((unit) => {
    const { ahead, right } = seenFrom(leader, unit);
    return {
      id: unit.id,
      ...blockAt(unit, { ...pointFrom(anchor, ahead, right), facing: unit.facing + degrees }),
    };
  });

  // A group dragged over the border of its zone slides along it.
  const { zone } = campOf(view, side);
  const bounds = boundsOf(carried.flatMap(cornersOf));
  const dx = clamp(bounds.x, zone.x, zone.x + zone.width - bounds.width) - bounds.x;
  const dy = clamp(bounds.y, zone.y, zone.y + zone.depth - bounds.depth) - bounds.y;
  const friend = unitsOf(view, side).find((unit) => unit !== leader && distanceTo(unit, pointer) < 0.01);
  const placements =
    friend && units.length === 1
      ? swapped(leader, friend)
      : carried.map(({ id, x, y, facing }) => ({ unit: id, to: poseOf({ x: x + dx, y: y + dy, facing }) }));
  const decision = deploy(view, side, placements);
  return 'refusal' in decision
    ? { placements, ...decision }
    : { placements, action: { type: 'deploy', side, placements } };
}
