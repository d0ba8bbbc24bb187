import type { HouseRule } from '../../core/dice/roll';
import { present } from '../../core/refusal';
import { addedRulesIn } from '../../core/rules/house-rules';
import type { Entry } from '../armoury';
import type { UnitMoved } from '../march/steps';
import { countedChoices, type Clash, type Harm } from '../playtest';
import { faceOff } from '../review/table-playtest';
import type { BattleSetup } from '../scenario';
import type { BodyEvent, BodyState } from './body';

export const CHARGES = countedChoices('Charges', {
  front: 'In front',
  flank: 'In the flank',
  rear: 'In the rear',
});

export function chargesIn(events: readonly { type: string }[]): string[] {
  const moves = events.filter((event): event is UnitMoved => event.type === 'unitMoved');
  return moves.flatMap(({ charge }) =>
    charge ? [charge.arc === 'front' || charge.arc === 'rear' ? charge.arc : 'flank'] : [],
  );
}

export function harmIn(event: { type: string }): Harm[] {
  const loss = event as BodyEvent;
  return loss.type === 'strengthLost' ? [{ by: loss.by, to: loss.unit, amount: loss.amount }] : [];
}

/** One round between two of the armoury's troops, by the forecast that the screen shows for a charge. */
export function clashBy<E extends Entry, S extends BodyState>(
  start: (battle: BattleSetup<E>, options: S['options']) => S,
  forecast: (state: S, unit: string, houseRules: readonly HouseRule[]) => Clash | null,
): (first: Entry, second: Entry, charging: boolean, options: S['options']) => Clash {
  return (first, second, charging, options) => {
    const state = faceOff(
      (battle: BattleSetup<E>) => start(battle, options),
      [first, second] as [E, E],
      charging,
    );
    return present(forecast(state, 'first', addedRulesIn(options)), 'melee');
  };
}
