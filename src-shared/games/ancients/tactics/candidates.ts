import type { SideId } from '../../../core/side';
import { simpleMoves } from '../../../kit/march/plans';
import { movableUnits } from '../../../kit/march/reach';
import { towards } from '../../../space/pose';
import { planDeploy } from '../planning/plan-deploy';
import type { Action } from '../rules/actions';
import { MOVEMENT_RULES } from '../rules/march';
import { targetsOf } from '../rules/shooting';
import { unitOf, unitsOf, type State } from '../rules/state';
import { questionOf } from '../rules/turn';

function moves(view: State): Action[] {
  const units = movableUnits(MOVEMENT_RULES, view).map((id) => unitOf(view, id));
  return simpleMoves(
    MOVEMENT_RULES,
    view,
    units.filter(({ turn }) => turn.origin === null || turn.balked),
  );
}

/** The whole line shifted to one side. */
function redeployments(view: State, side: SideId): Action[] {
  const units = unitsOf(view, side);
  const ids = units.map(({ id }) => id);
  return units.slice(0, 1).flatMap((leader) =>
    [-90, 90].flatMap((turn) => {
      const plan = planDeploy(view, ids, towards(leader, leader.facing + turn, 3));
      return 'action' in plan ? [plan.action] : [];
    }),
  );
}

/** One other target for each unit that has a choice. */
function otherAims(view: State, side: SideId): Action[] {
  return view.aims.flatMap((aim) => {
    const unit = unitOf(view, aim.unit);
    const other = unit.side === side && targetsOf(view, unit).find(({ id }) => id !== aim.target);
    return other ? [{ type: 'aim', side, unit: unit.id, target: other.id }] : [];
  });
}

export function candidates(view: State, side: SideId): Action[] {
  const either = (action: (yes: boolean) => Action): Action[] => [action(true), action(false)];
  switch (questionOf(view)?.about) {
    case 'deployment':
      return [{ type: 'beginBattle', side }, ...redeployments(view, side)];
    case 'order':
      return either((moveFirst) => ({ type: 'chooseOrder', side, moveFirst }));
    case 'targets':
      return [{ type: 'shoot', side }, ...otherAims(view, side)];
    case 'evade':
      return either((evade) => ({ type: 'meetCharge', side, evade }));
    case 'reroll':
      return either((reroll) => ({ type: 'rally', side, reroll }));
    case 'movement':
    case undefined:
      return [{ type: 'endMovement', side }, ...moves(view)];
  }
}
