import { z } from 'zod';
import { fieldOf } from '../core/fields';
import { givenOptions, isUsual, type OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import { checked, idSchema } from '../core/schemas';
import { counted, listed } from '../core/words';
import type { Catalog } from '../kit/rule-sets/catalog';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import { isSameGame } from '../kit/rule-sets/version-id';
import { carriedOptions } from './carried-options';
import { changesIn } from './changes';

/** A named set of house rules. Whatever uses it takes a copy of its options. */
export interface House {
  rules: string;
  /** Only those that differ from the rule set's own. */
  options: OptionValues;
  /** The prizes of a season that is begun under it, from first place down. */
  purse?: number[];
}

export const optionsSchema = z.record(z.string(), z.unknown());

const houseSchema = z.object({
  rules: idSchema,
  options: optionsSchema,
  purse: z.array(z.number().min(0).max(1e9)).min(1).max(100).optional(),
});

/** Checks the options, and keeps those that change something. */
export function changedOptions(
  rules: Pick<RuleSet, 'options'>,
  given: Readonly<Record<string, unknown>>,
): OptionValues {
  const unusual = ([name, value]: [string, OptionValues[string]]): boolean => {
    const option = rules.options[name];
    return option !== undefined && !isUsual(fieldOf(option), value);
  };
  return Object.fromEntries(Object.entries(givenOptions(rules.options, given)).filter(unusual));
}

export function checkedHouse(catalog: Catalog, content: unknown): House {
  const { rules: id, options, purse } = checked(houseSchema, content, 'The rules cannot be saved');
  const rules = catalog.ruleSet(id);
  return { rules: rules.id, options: changedOptions(rules, options), ...(purse && { purse }) };
}

const NAMED = 3;

export function houseInWords(catalog: Catalog, { rules: id, options, purse }: House): string {
  const rules = catalog.ruleSet(id);
  const changes = [...changesIn(rules, options).map(({ brief }) => brief), ...(purse ? ['own purse'] : [])];
  const more = changes.length > NAMED ? [counted(changes.length - NAMED, 'more change')] : [];
  return `${rules.name} · ${changes.length > 0 ? listed([...changes.slice(0, NAMED), ...more]) : 'no changes yet'}`;
}

/** A set's options, for a game of these rules. They may have been saved for another version of it. */
export function optionsFor(catalog: Catalog, name: string, house: House, rules: string): OptionValues {
  if (house.rules === rules) return house.options;
  if (isSameGame(house.rules, rules))
    return carriedOptions(catalog.ruleSet(house.rules), catalog.ruleSet(rules), house.options);
  throw new Refused(
    'wrong-rules',
    `"${name}" are house rules for ${catalog.ruleSet(house.rules).name}, not for ${catalog.ruleSet(rules).name}.`,
  );
}
