import { findUnit, isFighting } from '../../../kit/forces';
import { foesOf, isInMelee } from '../../../kit/melee';
import { bearing, roundFacing, towards, type Point } from '../../../space/pose';
import type { Order } from '../rules/actions';
import { firepowerOf, targetOf } from '../rules/missiles';
import type { State, Unit } from '../rules/state';
import { enemiesByRange, has, isEngine, isHero, nearestSeen, orderOf, paceOf, sees } from '../rules/units';

/** What a unit sets out to do in the movement phase, and for how many moves. */
export type Course =
  /** On an enemy, wherever he goes. A charge goes straight at him; impetus finds a way round things. */
  | { kind: 'engage'; target: string; charge: boolean; moves: number }
  /** To a place, and then to a facing. A `straight` course neither turns nor pays for going backwards. */
  | { kind: 'go'; to: Point; facing: number | null; straight: boolean; mayEngage: boolean; moves: number };

function goTo(to: Point, facing: number | undefined, moves: number, mayEngage: boolean): Course {
  return {
    kind: 'go',
    to,
    facing: facing === undefined ? null : roundFacing(facing),
    straight: false,
    mayEngage,
    moves,
  };
}

function ordered(state: State, unit: Unit, order: Order): Course | null {
  const straight = (heading: number, moves: number): Course => {
    const to = towards(unit, heading, moves * paceOf(state, unit));
    return { kind: 'go', to, facing: unit.facing, straight: true, mayEngage: false, moves };
  };
  switch (order.kind) {
    case 'move':
      return goTo(order.to, order.facing, 1, true);
    case 'march':
      return goTo(order.to, order.facing, 2, false);
    case 'double':
      return straight(unit.facing, 3);
    case 'back':
      return straight(unit.facing + 180, 1);
    case 'charge': {
      const target = findUnit(state, order.target);
      if (!target || !isFighting(target)) return impetus(state, unit);
      return { kind: 'engage', target: target.id, charge: true, moves: state.options.chargeMoves };
    }
    default:
      return null;
  }
}

/** The nearest enemy in a melee that it can see. Without this, passing behind a friend would halt it for good. */
function nearestFought(state: State, unit: Unit): Unit | undefined {
  const isSought = (enemy: Unit): boolean => foesOf(state, enemy).some((friend) => sees(state, unit, friend));
  return enemiesByRange(state, unit).find(({ enemy }) => isSought(enemy))?.enemy;
}

/** On the nearest enemy in sight. Troops without impetus stay, and turn only if they have nothing to shoot at. */
function impetus(state: State, unit: Unit): Course | null {
  if (isHero(unit)) return null;
  const stays = has(unit, 'no-impetus') || isEngine(unit);
  if (stays && (firepowerOf(unit) === 0 || targetOf(state, unit))) return null;
  const enemy = nearestSeen(state, unit) ?? (stays ? undefined : nearestFought(state, unit));
  if (!enemy) return null;
  return stays
    ? goTo(unit, bearing(unit, enemy), 1, false)
    : { kind: 'engage', target: enemy.id, charge: false, moves: 1 };
}

export function courseOf(state: State, unit: Unit): Course | null {
  const held = unit.broken || unit.turn.entangled || unit.turn.moved || unit.formation === 'ring';
  if (!isFighting(unit) || held || isInMelee(state, unit)) return null;
  const order = orderOf(state, unit);
  return order ? ordered(state, unit, order) : impetus(state, unit);
}
