import { refuse } from '../../../core/rule-set';
import { blockAt, cornersOf } from '../../../field/block';
import { boundsOf } from '../../../field/polygon';
import { clamp, pointFrom, poseOf, seenFrom, type Point } from '../../../field/pose';
import type { Action, Placement } from '../actions';
import { deploy } from '../deployment';
import type { Refusing } from '../march';
import { campOf, findUnit, isFighting, type State } from '../state';
import { outOfTurn } from '../turn';

/** The placements come with a refusal too, so that the screen can show where the units will not go. */
export type DeployPlan = { placements: Placement[] } & ({ action: Action } | Refusing);

/** Carries a group, keeping its shape, until its first unit is at the pointer and turned by so many degrees. */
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
  const placements = carried.map(({ id, x, y, facing }) => ({
    unit: id,
    to: poseOf({ x: x + dx, y: y + dy, facing }),
  }));
  const decision = deploy(view, side, placements);
  return 'refusal' in decision
    ? { placements, ...decision }
    : { placements, action: { type: 'deploy', side, placements } };
}
