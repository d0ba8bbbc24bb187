import { Refused } from '../core/refusal';
import type { RuleSet } from '../core/rule-set';
import type { Armoury } from '../field/armoury';
import { RULE_SETS, ruleSetOf } from '../rules/registry';

/** The rule sets for which users can build armies and scenarios. */
export const SANDBOX_RULES: readonly RuleSet[] = RULE_SETS.filter(({ armoury }) => armoury);

export function armouryOf(rules: string): Armoury {
  const { armoury, name } = ruleSetOf(rules);
  if (armoury) return armoury;
  throw new Refused('no-armoury', `${name} has no armies or tables to build.`);
}
