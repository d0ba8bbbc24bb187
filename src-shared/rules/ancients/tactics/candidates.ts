import type { SideId } from '../../../core/side';
import { bearing, distance, towards } from '../../../field/pose';
import type { Action } from '../actions';
import { isInMelee } from '../../../field/grips';
import { bestMove } from '../planning/best-move';
import { planDeploy } from '../planning/plan-deploy';
import { planGroupMove, planMove } from '../planning/plan-move';
import { movableUnits } from '../planning/reach';
import { targetsOf } from '../shooting';
import { enemiesOf, unitOf, unitsOf, type State, type Unit } from '../state';
import { questionOf } from '../turn';

const FAR = 100;

/** Straight on, and at the nearest enemy. */
function movesOf(view: State, unit: Unit): Action[] {
  const [nearest] = enemiesOf(view, unit.side).sort((a, b) => distance(unit, a) - distance(unit, b));
  if (nearest && isInMelee(view, unit)) {
    const plan = planMove(view, unit.id, nearest);
    return 'action' in plan ? [plan.action] : [];
  }
  return [...new Set([unit.facing, nearest ? bearing(unit, nearest) : unit.facing])].flatMap((facing) => {
    const move = bestMove(view, unit, facing, FAR, true);
    return 'steps' in move
      ? [{ type: 'move', side: unit.side, orders: [{ unit: unit.id, steps: move.steps }] }]
      : [];
  });
}

function moves(view: State): Action[] {
  const units = movableUnits(view)
    .map((id) => unitOf(view, id))
    .filter(({ turn }) => turn.origin === null || turn.balked);
  const [leader, second] = units;
  const ids = units.map(({ id }) => id);
  const together = leader && second ? planGroupMove(view, ids, towards(leader, leader.facing, FAR)) : null;
  const singly = units.flatMap((unit) => movesOf(view, unit));
  return together && 'action' in together ? [together.action, ...singly] : singly;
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
