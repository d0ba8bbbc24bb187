import type { HouseRule } from '@shared/core/dice/roll';
import { meleeForecast, moveUnits, unitOf, MOVEMENT_RULES, type State } from '@shared/games/ancients';
import type { MoveAction } from '@shared/kit/march/steps';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { MoveAdvice } from '../../table/battle/march-preview';
import { meleeShares } from '../../table/battle/marching';
import type { OddsSummary } from '../../table/battle/order-preview';

/** A unit's next round of melee, as it stands or after a move. */
export function meleeOdds(
  state: State,
  unit: string,
  action: MoveAction | null,
  houseRules: readonly HouseRule[],
): OddsSummary | null {
  const forecast = namingRules(houseRules, (rules) => meleeForecast(state, unit, action, rules));
  if (!forecast) return null;
  const { exact, withRules, enemyLosses, losses } = forecast;
  const note = `Average losses: ${enemyLosses.toFixed(1)} theirs, ${losses.toFixed(1)} yours.`;
  return { title: '', shares: meleeShares(forecast), exact, withRules, note };
}

export function moveAdviceUnder(houseRules: readonly HouseRule[]): MoveAdvice<State> {
  return {
    way: MOVEMENT_RULES,
    chargeOdds: (state, unit, action) => meleeOdds(state, unit, action, houseRules),
    notesOn(state, { side, orders }) {
      const moved = moveUnits(state, side, orders);
      return ('events' in moved ? moved.events : []).flatMap((event) =>
        event.type === 'skirmishersCharged' ? [`${unitOf(state, event.unit).name} may evade.`] : [],
      );
    },
  };
}
