import { givenOptions, type OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import { checked } from '../core/schemas';
import { RULE_SETS, ruleSetOf } from '../games/registry';
import type { Entry } from '../kit/armoury';
import type { Muster } from '../kit/muster';
import type { RuleSet } from '../kit/rule-set';
import { armouryOf } from '../sandbox/armouries';
import { PAPER_MUSTER, paperUnitSchema, TABLETOP } from './paper';

/** The rule sets under which a campaign's battles can be fought. */
export const CAMPAIGN_RULES: readonly RuleSet[] = RULE_SETS.filter(
  ({ muster, armoury, tabletop }) => muster && armoury && tabletop,
);

interface Ruled {
  rules: string;
}

/** Null where every battle is fought on a real table. */
export function rulesOf({ rules }: Ruled): RuleSet | null {
  return rules === TABLETOP ? null : ruleSetOf(rules);
}

export function musterOf(template: Ruled): Muster {
  const rules = rulesOf(template);
  if (!rules) return PAPER_MUSTER;
  if (rules.muster) return rules.muster;
  throw new Refused('no-armies', `${rules.name} has no armies to take on campaign.`);
}

/** The entry with its profiles spelled out, provided that it is one of these rules'. */
export function checkedEntry(template: Ruled, entry: Entry): Entry {
  const what = `${entry.name} cannot be mustered`;
  if (!rulesOf(template)) return checked(paperUnitSchema, entry, what);
  const armoury = armouryOf(template.rules);
  return checked(armoury.schema, armoury.spellOut(entry), what);
}

/** Checks rule options, and keeps only those given, so that the rest follow the rule set. */
export function chosenOptions(template: Ruled, given: Readonly<Record<string, unknown>>): OptionValues {
  return givenOptions(rulesOf(template)?.options ?? {}, given);
}
