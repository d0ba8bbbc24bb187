import type { HouseRule } from '@shared/core/dice/roll';
import { namingRules, type Named } from '@shared/workshop/odds/named-rules';
import type { OddsLine } from '../match/odds-line';

/** One thing that a person may do now. */
export interface FighterChoice<Action = unknown> {
  id: string;
  label: string;
  /** The one figure that goes on its button. */
  headline: string;
  /** As `KeyboardEvent.key` has it, in small letters. */
  key: string;
  action: Action;
  odds: OddsLine[];
  note: string;
}

/** A choice whose note names the house rules that came into its odds. */
export function withRulesNoted<C extends FighterChoice>(
  houseRules: readonly HouseRule[],
  work: (houseRules: readonly HouseRule[]) => C,
): C {
  const choice = namingRules(houseRules, work) as Named<C>;
  return choice.withRules ? { ...choice, note: `${choice.note} ${choice.withRules}.`.trim() } : choice;
}
