import type { SideId } from '../../../core/side';
import type { Part } from '../../../core/tactics';
import { distanceTo } from '../../../field/block';
import { deploymentParts } from '../../../field/dispositions';
import { isInMelee } from '../../../field/grips';
import { bearing, distance } from '../../../field/pose';
import type { Action, Order } from '../actions';
import { evolve } from '../evolve';
import type { Ancients } from '../index';
import { march, moveLeft } from '../march';
import { bestMove, chargeOn, type Move } from '../planning/best-move';
import { enemiesOf, unitOf, unitsOf, type State, type Unit } from '../state';
import { isLight } from '../troops';
import { questionOf } from '../turn';
import { candidates } from './candidates';
import { flankOf, moveFor } from './doctrine';
import { DISPOSITIONS } from './evaluation';
import { missionsOf, type Mission } from './missions';
import { dart, face, steer } from './steering';

/** Further than this from the enemy, a unit has nothing to think about. */
const IN_PLAY = 17;

/** The ways in which a unit might sensibly move. One with an errand keeps to it, unless it can charge. */
function movesOf(state: State, unit: Unit, mission: Mission): (Move | null)[] {
  const reach = moveLeft(state, unit);
  const enemies = enemiesOf(state, unit.side).sort((a, b) => distance(unit, a) - distance(unit, b));
  const charges = enemies.map((enemy) =>
    distanceTo(enemy, unit) <= reach + unit.depth ? chargeOn(state, unit, enemy) : null,
  );
  const usual = [moveFor(state, unit, mission), ...charges];
  const [nearest] = enemies;
  if (!nearest || mission.kind === 'hold' || mission.kind === 'leave') return usual;
  const ahead = (inches: number): Move | null => {
    const move = bestMove(state, unit, unit.facing, inches, false);
    return 'steps' in move ? move : null;
  };
  const toward = bearing(unit, nearest);
  const headings = isLight(unit.troop)
    ? [unit.facing, toward + 180, toward + 60, toward - 60]
    : [unit.facing];
  return [
    ...usual,
    ahead(reach),
    ahead(reach / 2),
    ...enemies
      .slice(0, 2)
      .flatMap((enemy) => [
        face(state, unit, enemy, 12),
        steer(state, unit, enemy, Infinity),
        steer(state, unit, flankOf(enemy, unit), Infinity),
      ]),
    ...headings.map((heading) => dart(state, unit, heading, nearest)),
  ];
}

function planOf(side: SideId, orders: Order[]): Action {
  return orders.length > 0 ? { type: 'move', side, orders } : { type: 'endMovement', side };
}

/** The plan's other moves, less any that needed this unit out of the way, and the table as they leave it. */
function without(view: State, plan: Action, id: string): { orders: Order[]; state: State } {
  let state = view;
  const orders = (plan.type === 'move' ? plan.orders : []).filter((order) => {
    const moved = order.unit === id ? null : march(state, unitOf(state, order.unit), order.steps);
    if (!moved || 'refusal' in moved) return false;
    state = evolve(state, moved);
    return true;
  });
  return { orders, state };
}

function movementParts(view: State, side: SideId): Part<Ancients>[] {
  const own = unitsOf(view, side);
  if (own.some(({ turn }) => turn.origin !== null)) return [];
  const missionOf = missionsOf(view, side);
  const enemies = enemiesOf(view, side);
  return own
    .filter((unit) => !isInMelee(view, unit) && enemies.some((enemy) => distanceTo(enemy, unit) < IN_PLAY))
    .map((unit) => ({
      vary(plan) {
        const { orders, state } = without(view, plan, unit.id);
        const moves = movesOf(state, unit, missionOf(unit)).filter((move) => move !== null);
        return [
          planOf(side, orders),
          ...moves.map(({ steps }) => planOf(side, [...orders, { unit: unit.id, steps }])),
        ];
      },
      neglect: (plan) => planOf(side, without(view, plan, unit.id).orders),
    }));
}

export function parts(view: State, side: SideId): Part<Ancients>[] {
  switch (questionOf(view)?.about) {
    case 'deployment':
      return deploymentParts(DISPOSITIONS, view, side);
    case 'movement':
      return movementParts(view, side);
    case 'evade':
      return [
        { vary: () => candidates(view, side), neglect: () => ({ type: 'meetCharge', side, evade: false }) },
      ];
    case 'order':
      return [{ vary: () => candidates(view, side) }];
    default:
      return [];
  }
}
