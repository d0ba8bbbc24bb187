// What the signs in a position add up to.
import type { BattlePlan } from '../../core/rules/battle-plan';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import type { TableState, TableUnit } from '../forces';
import { chanceAsDrawnUp } from './dispositions';
import type { Estimates } from './estimates';
import { prospectsOf, weightsOf } from './prospects';
import { Survey, type Sign } from './signs';
import { GLANCED, WEIGHED } from './weights';

/** One sign, with what it is worth to the side before it is weighted: below 0 where it is against it. */
export interface Reading {
  sign: Sign;
  amount: number;
  unit: TableUnit;
  by: TableUnit | undefined;
}

/** How much more a task presses at the turn limit than at the start, so that no stand-off lasts. */
const IMPATIENCE = 4;

/** The signs over the whole table, or with `only` those that one unit sees, as a commander of this temperament feels them. */
export function readingsOf<S extends TableState>(
  estimates: Estimates<S>,
  state: S,
  side: SideId,
  plan: BattlePlan,
  only?: string,
): Reading[] {
  const readings: Reading[] = [];
  const { dealt, taken, flank } = weightsOf(plan.temperament);
  const urgency = 1 + (IMPATIENCE * state.turn) / state.turnLimit;
  new Survey(estimates, state, (sign, unit, amount, by) => {
    const taste = unit.side === side ? -taken : sign === 'looming' ? dealt * flank : dealt;
    if (amount !== 0)
      readings.push({ sign, amount: amount * (sign === 'idle' ? -urgency : taste), unit, by });
  }).take(side, plan, only);
  return readings;
}

/** What a position promises a side over the enemy, in the measure of strength. */
export function edgeOf<S extends TableState>(
  estimates: Estimates<S>,
  state: S,
  side: SideId,
  plan: BattlePlan,
  only?: string,
): number {
  const weights = only === undefined ? WEIGHED : GLANCED;
  return total(readingsOf(estimates, state, side, plan, only), ({ sign, amount }) => weights[sign] * amount);
}

/** A side's rough chance of winning, just after it has moved. `more` is any edge that the signs do not show. */
export function chanceOfWinning<S extends TableState>(
  estimates: Estimates<S>,
  state: S,
  side: SideId,
  plan: BattlePlan,
  more: number = 0,
): number {
  if (state.turn === 0) return chanceAsDrawnUp(estimates, state, side);
  const edge = edgeOf(estimates, state, side, plan) + more;
  return prospectsOf(state, estimates.standings(state), side, edge, 2 * estimates.round);
}
