import type { Refusal } from '../../core/refusal';
import { refuse } from '../../core/rules/rules';
import { bearing, roundInches, turnBetween, type Point } from '../../space/pose';
import { BACK_OFF } from '../../space/sweep';
import { march } from './march';
import { runAfter } from './reach';
import type { MovementRules, MarchState, Refusing, Step, UnitIn, UnitMoved } from './steps';

/** A legal move, with the rule that cut it short if one did. */
export interface Move {
  steps: Step[];
  moved: UnitMoved;
  stoppedBy: Refusal | null;
}

const LEAST_ADVANCE = 0.05;
/** How far short of an enemy a unit halts when it is not charging. */
const STAND_OFF = 0.5;

export function pivotBy(degrees: number): Step[] {
  return degrees === 0 ? [] : [{ kind: 'pivot', degrees }];
}

export function tryMove<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  steps: Step[],
): Move | Refusing {
  const moved = march(way, state, unit, steps);
  return 'refusal' in moved ? moved : { steps, moved, stoppedBy: null };
}

/** Pivots to a facing if need be, and advances as much of the way as the rules allow. */
export function bestMove<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  facing: number,
  wanted: number,
  mayCharge: boolean,
): Move | Refusing {
  const barred = way.moveBarred?.(state, unit);
  if (barred) return barred;
  const degrees = turnBetween(unit.facing, facing);
  const pivot = pivotBy(degrees);
  const run = runAfter(way, state, way.surroundingsOf(state, unit), unit, degrees);
  if (!run) return tryMove(way, state, unit, pivot);

  const { obstacle } = run;
  const meetsEnemy = obstacle?.kind === 'piece' && obstacle.piece.side !== unit.side;
  const furthest = meetsEnemy && !mayCharge ? run.inches - STAND_OFF : run.inches;
  let stoppedBy = obstacle && !meetsEnemy && wanted > furthest ? way.blockedBy(obstacle, unit).refusal : null;
  let inches = Math.min(wanted, furthest);
  // An enemy or an open edge that it touches already still takes an advance to reach.
  if (mayCharge && obstacle && wanted >= furthest) inches = Math.max(inches, LEAST_ADVANCE);

  for (; inches >= LEAST_ADVANCE; inches -= BACK_OFF) {
    const move = tryMove(way, state, unit, [...pivot, { kind: 'advance', inches: roundInches(inches) }]);
    if ('steps' in move) return { ...move, stoppedBy: move.moved.leftTable ? null : stoppedBy };
    stoppedBy ??= move.refusal;
  }
  if (pivot.length > 0) {
    const move = tryMove(way, state, unit, pivot);
    return 'steps' in move ? { ...move, stoppedBy } : move;
  }
  if (stoppedBy) return { refusal: stoppedBy };
  return wanted < LEAST_ADVANCE
    ? refuse('no-move', 'That is too short to be a move.', 'movement')
    : refuse('too-far', 'The unit has used all of its move.', 'movement');
}

/** A charge on this enemy, straight ahead or else after a pivot towards some point of it; null if there is none. */
export function chargeOn<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  enemy: UnitIn<S>,
  aim: Point = enemy,
): Move | null {
  const around = way.surroundingsOf(state, unit);
  for (const facing of new Set([unit.facing, bearing(unit, aim), bearing(unit, enemy)])) {
    const degrees = turnBetween(unit.facing, facing);
    const run = runAfter(way, state, around, unit, degrees);
    if (run?.obstacle?.kind !== 'piece' || run.obstacle.piece.id !== enemy.id) continue;
    const inches = Math.max(LEAST_ADVANCE, roundInches(run.inches));
    const move = tryMove(way, state, unit, [...pivotBy(degrees), { kind: 'advance', inches }]);
    if ('moved' in move && move.moved.charge?.enemy === enemy.id) return move;
  }
  return null;
}
