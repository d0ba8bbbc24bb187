// All the ways in which the computer thinks of moving a unit that marches.
import { best } from '../../core/totals';
import { bearing, distance, seenFrom, towards } from '../../space/pose';
import { enemiesOf, nearestEnemy, unitOf } from '../forces';
import { isInMelee } from '../melee';
import type { ArmyMove, Manoeuvres, Option } from '../opponent/army-orders';
import { chargeWorth, gapTo } from '../opponent/estimates';
import { isErrand, taskOf } from '../opponent/tasks';
import { bestMove, type Move } from './best-move';
import { chargesOpenTo, dutifulMove, freeEnemies, type MarchingEstimates } from './doctrine';
import { march } from './march';
import { planGroupMove, planMove } from './plan-move';
import { dart, face, flankOf, steer } from './steering';
import {
  moveLeft,
  type MarchState,
  type MoveAction,
  type MovementRules,
  type Order,
  type UnitIn,
} from './steps';

export type MovePlanned = ArmyMove<Order>;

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

function ahead<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  inches: number,
): Move | null {
  const move = bestMove(way, state, unit, unit.facing, inches, false);
  return 'steps' in move ? move : null;
}

/** Light troops can run off in any direction, and turn to shoot. */
function darts<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  from: UnitIn<S>,
  turns: number[],
): (Move | null)[] {
  const away = way.pivotCost(state, unit, 0) === 0 ? turns.map((turn) => bearing(unit, from) + turn) : [];
  return [unit.facing, ...away].map((heading) => dart(way, state, unit, heading, from));
}

/** Empty while no enemy could come at it, wherever it went. */
function obviousMoves<S extends MarchState>(
  estimates: MarchingEstimates<S>,
  state: S,
  unit: UnitIn<S>,
): (Move | null)[] {
  const way = estimates.drill;
  const left = moveLeft(way, state, unit);
  const spareOf = (enemy: UnitIn<S>): number => gapTo(enemy, unit) - estimates.reach(state, enemy, false);
  const near = freeEnemies(state, unit).filter((enemy) => spareOf(enemy) < left + unit.depth);
  const menace = best(
    near,
    (enemy) => Math.max(0, chargeWorth(estimates, state, enemy, unit, 'front')) - spareOf(enemy) / 10,
  );
  if (!menace) return [];
  const short = spareOf(menace) - 0.3;
  return [
    ...[
      ...chargesOpenTo(way, state, unit),
      face(way, state, unit, menace, 20),
      short > 1 && short < left ? ahead(way, state, unit, short) : null,
      ...darts(way, state, unit, menace, [180, 70, -70]),
    ].filter((move) => move !== null),
    null,
  ];
}

function sensibleMoves<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
): (Move | null)[] {
  const left = moveLeft(way, state, unit);
  const enemies = enemiesOf<UnitIn<S>>(state, unit.side).sort(
    (a, b) => distance(unit, a) - distance(unit, b),
  );
  const [nearest] = enemies;
  if (!nearest) return [];
  const moves = [
    ...chargesOpenTo(way, state, unit),
    ahead(way, state, unit, left),
    ahead(way, state, unit, left / 2),
    ...enemies
      .slice(0, 2)
      .flatMap((enemy) => [
        face(way, state, unit, enemy, 20),
        steer(way, state, unit, enemy, Infinity),
        steer(way, state, unit, flankOf(enemy, unit), Infinity),
      ]),
    ...darts(way, state, unit, nearest, [180, 60, -60, 120, -120]),
  ];
  return [null, ...moves.filter((move) => move !== null)];
}

/** It keeps its place in the line for as long as there is an enemy before it. */
function rashMove<S extends MarchState>(way: MovementRules<S>, state: S, unit: UnitIn<S>): Move | null {
  const nearest = nearestEnemy<UnitIn<S>>(state, unit);
  if (!nearest) return null;
  const seen = seenFrom(unit, nearest);
  const isBefore = seen.ahead > Math.abs(seen.right) && seen.ahead > way.paceOf(state, unit);
  return (
    best(chargesOpenTo(way, state, unit), ({ moved }) => -moved.spent) ??
    (isBefore ? ahead(way, state, unit, FAR) : null) ??
    steer(way, state, unit, nearest, Infinity)
  );
}

export function marchingManoeuvres<S extends MarchState>(
  estimates: MarchingEstimates<S>,
): Manoeuvres<S, Order> {
  const way = estimates.drill;
  const option = (state: S, move: Move | null): Option<S, Order> =>
    move && { order: { unit: move.moved.unit, steps: move.steps }, after: way.evolve(state, move.moved) };
  const options = (state: S, moves: (Move | null)[]): Option<S, Order>[] =>
    moves.map((move) => option(state, move));
  const isFree = (state: S, unit: UnitIn<S>): boolean =>
    !isInMelee(state, unit) && !way.moveBarred?.(state, unit);
  return {
    estimates,
    hasMoved: ({ turn }) => turn.origin !== null,
    // The rest dress on the main line.
    precedence: (_, unit) => Number(way.isOfTheLine(unit)),
    after(state, { unit, steps }) {
      const moved = march(way, state, unitOf(state, unit), steps);
      return 'refusal' in moved ? null : way.evolve(state, moved);
    },
    dutiful: (state, unit, plan) => option(state, dutifulMove(estimates, state, unit, plan)),
    obvious: (state, unit, plan) =>
      isFree(state, unit) && !isErrand(taskOf(plan, unit))
        ? options(state, obviousMoves(estimates, state, unit))
        : [],
    isInPlay: (state, unit) =>
      isFree(state, unit) && enemiesOf(state, unit.side).some((enemy) => gapTo(unit, enemy) < IN_PLAY),
    // One with an errand keeps to it, unless it can charge.
    sensible: (state, unit, plan) =>
      options(
        state,
        isErrand(taskOf(plan, unit)) ? chargesOpenTo(way, state, unit) : sensibleMoves(way, state, unit),
      ),
    rash: (state, unit, plan) =>
      option(
        state,
        isFree(state, unit) && !isErrand(taskOf(plan, unit)) && taskOf(plan, unit).role !== 'guard'
          ? rashMove(way, state, unit)
          : dutifulMove(estimates, state, unit, plan),
      ),
  };
}
