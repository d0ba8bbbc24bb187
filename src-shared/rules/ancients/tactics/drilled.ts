import { present } from '../../../core/refusal';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { distance } from '../../../field/pose';
import type { Action, Order } from '../actions';
import { evolve } from '../evolve';
import { enemiesOf, unitOf, unitsOf, type State, type Unit } from '../state';
import { moveOf } from '../troops';
import { questionOf } from '../turn';
import { edgeInMelee } from './appraisal';
import { moveFor } from './doctrine';
import { missionsOf } from './missions';

/** Heavy foot move first, because the rest dress their line on them. */
function orderOfMarch(view: State, side: SideId): Unit[] {
  const rank = (unit: Unit): number => Number(unit.troop.arm !== 'heavy-infantry');
  return unitsOf(view, side).sort((a, b) => rank(a) - rank(b));
}

/** Orders for all who want to move. Those who stay are looked at again next time, when the way may be clear. */
function manoeuvre(view: State, side: SideId, temperament: Temperament | undefined, looks: number): Action {
  const missionOf = missionsOf(view, side);
  const orders: Order[] = [];
  let state = view;
  let waiting = orderOfMarch(view, side);
  for (let look = 0; look < looks && (look === 0 || orders.length > 0); look++) {
    waiting = waiting.filter((unit) => {
      const move = moveFor(state, unit, missionOf(unit), temperament);
      if (!move) return true;
      orders.push({ unit: unit.id, steps: move.steps });
      state = evolve(state, move.moved);
      return false;
    });
  }
  return orders.length > 0 ? { type: 'move', side, orders } : { type: 'endMovement', side };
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
      return manoeuvre(view, side, temperament, 1);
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
  if (own.every(({ turn }) => turn.origin === null)) return manoeuvre(view, side, temperament, 2);
  for (const unit of own.filter(({ turn }) => turn.balked)) {
    const move = moveFor(view, unit, missionsOf(view, side)(unit), temperament);
    if (move) return { type: 'move', side, orders: [{ unit: unit.id, steps: move.steps }] };
  }
  return { type: 'endMovement', side };
}
