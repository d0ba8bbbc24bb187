import type { PlanPart } from '../../core/rules/computer-play';
import type { Game } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { distanceTo } from '../../space/block';
import { bearing, distance, towards } from '../../space/pose';
import { enemiesOf, unitOf, unitsOf } from '../forces';
import { isInMelee } from '../melee';
import { bestMove, chargeOn, type Move } from './best-move';
import { march } from './march';
import { missionsOf, type Mission } from './missions';
import { planGroupMove, planMove } from './plan-move';
import { dart, face, flankOf, steer } from './steering';
import {
  moveLeft,
  type MovementRules,
  type MarchState,
  type MoveAction,
  type Order,
  type UnitIn,
} from './steps';

export type MovePlanned = MoveAction | { type: 'endMovement'; side: SideId };

/** What a drilled commander does with one unit; null to leave it where it is. */
export type MoveFor<S extends MarchState> = (state: S, unit: UnitIn<S>, mission: Mission) => Move | null;

function planOf(side: SideId, orders: Order[]): MovePlanned {
  return orders.length > 0 ? { type: 'move', side, orders } : { type: 'endMovement', side };
}

/** Orders for all who want to move. The main line goes first, because the rest dress on it. Those who stay get so many looks. */
export function manoeuvre<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  side: SideId,
  moveFor: MoveFor<S>,
  looks: number,
): MovePlanned {
  const missionOf = missionsOf(way, view, side);
  const orders: Order[] = [];
  let state = view;
  let waiting = unitsOf<UnitIn<S>>(view, side).sort(
    (a, b) => Number(way.isOfTheLine(b)) - Number(way.isOfTheLine(a)),
  );
  for (let look = 0; look < looks && (look === 0 || orders.length > 0); look++) {
    waiting = waiting.filter((unit) => {
      const move = moveFor(state, unit, missionOf(unit));
      if (!move) return true;
      orders.push({ unit: unit.id, steps: move.steps });
      state = way.evolve(state, move.moved);
      return false;
    });
  }
  return planOf(side, orders);
}

const FAR = 100;

/** For a player at random: these units all together, and each straight on or at the nearest enemy. */
export function simpleMoves<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  units: readonly UnitIn<S>[],
): MoveAction[] {
  const singly = units.flatMap((unit): MoveAction[] => {
    const [nearest] = enemiesOf(view, unit.side).sort((a, b) => distance(unit, a) - distance(unit, b));
    if (nearest && isInMelee(view, unit)) {
      const plan = planMove(way, view, unit.id, nearest);
      return 'action' in plan ? [plan.action] : [];
    }
    return [...new Set([unit.facing, nearest ? bearing(unit, nearest) : unit.facing])].flatMap((facing) => {
      const move = bestMove(way, view, unit, facing, FAR, true);
      return 'steps' in move
        ? [{ type: 'move', side: unit.side, orders: [{ unit: unit.id, steps: move.steps }] }]
        : [];
    });
  });
  const [leader, second] = units;
  const ids = units.map(({ id }) => id);
  const together =
    leader && second ? planGroupMove(way, view, ids, towards(leader, leader.facing, FAR)) : null;
  return together && 'action' in together ? [together.action, ...singly] : singly;
}

/** Further than this from the enemy, a unit has nothing to think about. */
const IN_PLAY = 17;

/** The ways in which a unit might sensibly move. One with an errand keeps to it, unless it can charge. */
function movesOf<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  mission: Mission,
): (Move | null)[] {
  const reach = moveLeft(way, state, unit);
  const enemies = enemiesOf<UnitIn<S>>(state, unit.side).sort(
    (a, b) => distance(unit, a) - distance(unit, b),
  );
  const charges = enemies.map((enemy) =>
    distanceTo(enemy, unit) <= reach + unit.depth ? chargeOn(way, state, unit, enemy) : null,
  );
  const [nearest] = enemies;
  if (!nearest || mission.kind === 'hold' || mission.kind === 'leave') return charges;
  const ahead = (inches: number): Move | null => {
    const move = bestMove(way, state, unit, unit.facing, inches, false);
    return 'steps' in move ? move : null;
  };
  const toward = bearing(unit, nearest);
  const nimble = way.pivotCost(state, unit, 0) === 0;
  const headings = nimble ? [unit.facing, toward + 180, toward + 60, toward - 60] : [unit.facing];
  return [
    ...charges,
    ahead(reach),
    ahead(reach / 2),
    ...enemies
      .slice(0, 2)
      .flatMap((enemy) => [
        face(way, state, unit, enemy, 12),
        steer(way, state, unit, enemy, Infinity),
        steer(way, state, unit, flankOf(enemy, unit), Infinity),
      ]),
    ...headings.map((heading) => dart(way, state, unit, heading, nearest)),
  ];
}

/** The plan's other moves, less any that needed this unit out of the way, and the table as they leave it. */
function without<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  plan: MovePlanned,
  id: string,
): { orders: Order[]; state: S } {
  let state = view;
  const orders = (plan.type === 'move' ? plan.orders : []).filter((order) => {
    const moved = order.unit === id ? null : march(way, state, unitOf(state, order.unit), order.steps);
    if (!moved || 'refusal' in moved) return false;
    state = way.evolve(state, moved);
    return true;
  });
  return { orders, state };
}

/** A part for each of these units that is free and near the enemy. The plan to be varied must be a `MovePlanned`. */
export function movementParts<G extends Game, S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  units: readonly UnitIn<S>[],
  moveFor: MoveFor<S>,
): PlanPart<G>[] {
  const side = units[0]?.side ?? '';
  const [missionOf, enemies] = [missionsOf(way, view, side), enemiesOf(view, side)];
  return units
    .filter((unit) => !isInMelee(view, unit) && enemies.some((enemy) => distanceTo(enemy, unit) < IN_PLAY))
    .map((unit) => ({
      vary(plan) {
        const { orders, state } = without(way, view, plan as MovePlanned, unit.id);
        const moves = [moveFor(state, unit, missionOf(unit)), ...movesOf(way, state, unit, missionOf(unit))];
        const ways = moves.flatMap((move) =>
          move ? [[...orders, { unit: unit.id, steps: move.steps }]] : [],
        );
        return [orders, ...ways].map((all) => planOf(side, all));
      },
      // A beginner goes straight at the nearest enemy, whatever he is. A unit with a task of its own dawdles.
      neglect(plan) {
        const { orders, state } = without(way, view, plan as MovePlanned, unit.id);
        const nearest = best(enemies, (enemy) => -distance(unit, enemy));
        const isFree = missionOf(unit).kind === 'attack' && !way.moveBarred?.(state, unit);
        const move =
          nearest &&
          isFree &&
          (chargeOn(way, state, unit, nearest) ?? steer(way, state, unit, nearest, Infinity));
        return planOf(side, move ? [...orders, { unit: unit.id, steps: move.steps }] : orders);
      },
    }));
}
