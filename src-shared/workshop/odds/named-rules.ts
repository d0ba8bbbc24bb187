import type { HouseRule } from '../../core/dice/roll';
import { listed } from '../../core/words';

/** Odds with the words "With Zeal and Fury", naming the house rules that came into them; empty where none did. */
export type Named<T> = T & { withRules: string };

/** `Dice` reads a rule's modifier only where the rule applies, so working the odds out tells which ones did. */
export function namingRules<T extends object | null>(
  houseRules: readonly HouseRule[],
  work: (houseRules: readonly HouseRule[]) => T,
): T extends null ? null : Named<T> {
  const names = new Set<string>();
  const watched = houseRules.map(({ modifier, ...rule }) => ({
    ...rule,
    get modifier() {
      if (modifier.house) names.add(modifier.reason);
      return modifier;
    },
  }));
  const odds = work(watched);
  return (odds && { ...odds, withRules: names.size > 0 ? `With ${listed([...names])}` : '' }) as never;
}
