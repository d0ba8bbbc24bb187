import { refuse } from '../../../core/rules/rules';
import type { Placement } from '../../../kit/deployment';
import { lineOf, redeployed } from '../../../kit/line';
import type { Refusing } from '../../../kit/march/steps';
import type { Point } from '../../../space/pose';
import type { Action } from '../rules/actions';
import { deploy } from '../rules/deployment';
import { findUnit, isFighting, type State } from '../rules/state';

export type DeployPlan = { placements: Placement[] } & ({ action: Action } | Refusing);

/** Carries a group, keeping its shape, until its first unit is at the pointer and turned by so many degrees. */
export function planDeploy(
  view: State,
  unitIds: readonly string[],
  pointer: Point,
  degrees: number = 0,
): DeployPlan {
  const line = lineOf(unitIds.flatMap((id) => findUnit(view, id) ?? []).filter(isFighting));
  if (!line) return { placements: [], ...refuse('not-your-unit', 'That unit is not on the table.') };
  const { side } = line[0];
  const placements = redeployed(view, line, pointer, degrees);
  const decision = deploy(view, side, placements);
  return 'refusal' in decision
    ? { placements, ...decision }
    : { placements, action: { type: 'deploy', side, placements } };
}
