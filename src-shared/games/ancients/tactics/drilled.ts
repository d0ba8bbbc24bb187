import { present } from '../../../core/refusal';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { missionsOf } from '../../../kit/march/missions';
import { manoeuvre } from '../../../kit/march/plans';
import { distance } from '../../../space/pose';
import type { Action } from '../rules/actions';
import { MOVEMENT_RULES } from '../rules/march';
import { enemiesOf, unitOf, unitsOf, type State } from '../rules/state';
import { moveOf } from '../rules/troops';
import { questionOf } from '../rules/turn';
import { moveFor } from './doctrine';
import { edgeInMelee } from './unit-worth';

function armyMove(view: State, side: SideId, temperament: Temperament | undefined, looks: number): Action {
  return manoeuvre(
    MOVEMENT_RULES,
    view,
    side,
    (state, unit, mission) => moveFor(state, unit, mission, temperament),
    looks,
  );
}

/** First when there is a charge to make or to forestall, and otherwise second, to see what the enemy does. */
function wantsToMoveFirst(view: State, side: SideId): boolean {
  const enemies = enemiesOf(view, side);
  return unitsOf(view, side).some((unit) =>
    enemies.some(
      (enemy) =>
        (unit.routing || enemy.routing || distance(unit, enemy) > 3.5) &&
        distance(unit, enemy) < moveOf(unit.troop, view.options) + (unit.depth + enemy.depth) / 2,
    ),
  );
}

export function drilled(view: State, side: SideId, temperament?: Temperament): Action {
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment':
      return { type: 'beginBattle', side };
    case 'order':
      return { type: 'chooseOrder', side, moveFirst: wantsToMoveFirst(view, side) };
    case 'targets':
      return { type: 'shoot', side };
    case 'movement':
      return armyMove(view, side, temperament, 1);
    case 'evade': {
      const unit = unitOf(view, present(view.threats[0], 'charge').unit);
      return { type: 'meetCharge', side, evade: edgeInMelee(view, unit) <= 0 };
    }
    case 'reroll':
      return { type: 'rally', side, reroll: view.wavering?.facingAway ?? false };
  }
}

/** As `drilled`, but the whole army's move is one plan, so that a unit which has been left standing stays so. */
export function opening(view: State, side: SideId, temperament?: Temperament): Action {
  if (questionOf(view)?.about !== 'movement') return drilled(view, side, temperament);
  const own = unitsOf(view, side);
  if (own.every(({ turn }) => turn.origin === null)) return armyMove(view, side, temperament, 2);
  for (const unit of own.filter(({ turn }) => turn.balked)) {
    const move = moveFor(view, unit, missionsOf(MOVEMENT_RULES, view, side)(unit), temperament);
    if (move) return { type: 'move', side, orders: [{ unit: unit.id, steps: move.steps }] };
  }
  return { type: 'endMovement', side };
}
