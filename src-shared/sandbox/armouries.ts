import { Refused } from '../core/refusal';
import { RULE_SETS, ruleSetOf } from '../games/registry';
import type { Armoury } from '../kit/armoury';
import type { RuleSet } from '../kit/rule-set';

/** The rule sets for which users can build armies and scenarios. */
export const SANDBOX_RULES: readonly RuleSet[] = RULE_SETS.filter(({ armoury }) => armoury);

export function armouryOf(rules: string): Armoury {
  const { armoury, name } = ruleSetOf(rules);
  if (armoury) return armoury;
  throw new Refused('no-armoury', `${name} has no armies or tables to build.`);
}
