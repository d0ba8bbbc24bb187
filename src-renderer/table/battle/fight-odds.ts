import type { HouseRule } from '@shared/core/dice/roll';
import type { BodyState } from '@shared/kit/bodies/body';
import type { Forecaster } from '@shared/kit/bodies/forecast';
import { marchAll } from '@shared/kit/march/march';
import type { MovementRules } from '@shared/kit/march/steps';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { MoveAdvice } from './march-preview';
import { meleeShares } from './marching';
import type { OddsSummary } from './order-preview';

export function fightOdds<S>(
  forecaster: Forecaster<S>,
  state: S,
  unit: string,
  houseRules: readonly HouseRule[],
): OddsSummary | null {
  const odds = namingRules(houseRules, (rules) => forecaster(state, unit, rules));
  if (!odds) return null;
  const { repulsed, dealt, taken, exact, margin, withRules } = odds;
  const shares: OddsSummary['shares'] = [
    ...meleeShares(odds),
    ...(repulsed > 0 ? [{ label: 'No fight', chance: repulsed, tone: 'fair' } as const] : []),
  ];
  return {
    title: '',
    shares,
    exact,
    margin,
    withRules,
    note: `Average losses: ${dealt.toFixed(1)} theirs, ${taken.toFixed(1)} yours.`,
  };
}

export function moveAdviceFor<S extends BodyState>(
  way: MovementRules<S>,
  forecaster: Forecaster<S>,
  houseRules: readonly HouseRule[],
): MoveAdvice<S> {
  return {
    way,
    chargeOdds(state, unit, action) {
      const moves = marchAll(way, state, action);
      return 'refusal' in moves
        ? null
        : fightOdds(
            forecaster,
            moves.events.reduce((moved, event) => way.evolve(moved, event), state),
            unit,
            houseRules,
          );
    },
    notesOn: () => [],
  };
}
