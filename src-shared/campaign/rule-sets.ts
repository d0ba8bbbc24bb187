import { givenOptions, type OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import { checked } from '../core/schemas';
import type { Entry } from '../kit/armoury';
import type { CampaignSupport } from '../kit/campaign-support';
import type { Catalog } from '../kit/rule-sets/catalog';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import { PAPER_MUSTER, paperUnitSchema, REAL_TABLE } from './real-table';

interface Ruled {
  rules: string;
}

/** Null where every battle is fought on a real table. */
export function rulesOf(catalog: Catalog, { rules }: Ruled): RuleSet | null {
  return rules === REAL_TABLE ? null : catalog.ruleSet(rules);
}

export function campaignSupportOf(catalog: Catalog, template: Ruled): CampaignSupport {
  const rules = rulesOf(catalog, template);
  if (!rules) return PAPER_MUSTER;
  if (rules.campaignSupport) return rules.campaignSupport;
  throw new Refused('no-armies', `${rules.name} has no armies to take on campaign.`);
}

/** The entry with its profiles spelled out, provided that it is one of these rules'. */
export function checkedEntry(catalog: Catalog, template: Ruled, entry: Entry): Entry {
  const what = `${entry.name} cannot be mustered`;
  if (!rulesOf(catalog, template)) return checked(paperUnitSchema, entry, what);
  const armoury = catalog.armoury(template.rules);
  return checked(armoury.schema, armoury.spellOut(entry), what);
}

/** Checks rule options, and keeps only those given, so that the rest follow the rule set. */
export function chosenOptions(
  catalog: Catalog,
  template: Ruled,
  given: Readonly<Record<string, unknown>>,
): OptionValues {
  return givenOptions(rulesOf(catalog, template)?.options ?? {}, given);
}
