import { z } from 'zod';
import type { HouseRule, Modifier } from '../dice/roll';
import { freeText, oneOf, recordTable, wholeNumber } from '../option-kinds';
import type { Option, OptionTable, OptionValues, Row } from '../options';
import { counted, sentenceCase, signed } from '../words';
import type { Narration } from './narration';

/** What a house rule can ask about one kind of roll. Both are tags of its `Test`, each with its words. */
export interface RollTags {
  /** Who can make it, in the plural: `{ cavalry: 'cavalry' }`. */
  troops: Readonly<Record<string, string>>;
  /** What can be true as it is made: `{ charging: 'on the charge' }`. */
  states: Readonly<Record<string, string>>;
  /** A low roll is the good one. */
  low?: boolean;
  /** It has only a total, so there is no failure to reroll. */
  open?: boolean;
}

export const ANY = 'any';

const EFFECTS = {
  add: 'Add to the roll',
  dice: 'More or fewer dice',
  'reroll-failure': 'Reroll a failure',
  'reroll-ones': 'Reroll 1s',
  advantage: 'Roll twice, keep the better',
  disadvantage: 'Roll twice, keep the worse',
};
type Effect = keyof typeof EFFECTS;

export type AddedRule = Row & { test: string; troops: string; state: string; effect: Effect; amount: number };
export type Reminder = Row & { text: string; phase: string; troops: string };

/** What a game's house rules are put together from. */
export interface HouseRuleTargets extends Pick<Narration, 'labels'> {
  /** Every roll, by the name of its test. */
  rolls?: Readonly<Record<string, RollTags>>;
  /** The names that `Prompt.phase` can have. */
  phases?: readonly string[];
}

function picking(label: string, description: string, any: string, words: RollTags['troops']): Option<string> {
  const names = Object.fromEntries(Object.entries(words).map(([tag, name]) => [tag, sentenceCase(name)]));
  return oneOf([ANY, ...Object.keys(words)], {
    label,
    description,
    default: ANY,
    names: { ...names, [ANY]: any },
  });
}

function wordsFor({ rolls = {} }: HouseRuleTargets, part: 'troops' | 'states'): Record<string, string> {
  return Object.assign({}, ...Object.values(rolls).map((rolled) => rolled[part])) as Record<string, string>;
}

function effectInWords({ effect, amount }: AddedRule, low: boolean): string {
  if (effect === 'add') return `${signed(amount)} to the roll${low ? ', where low is good' : ''}`;
  if (effect === 'dice')
    return counted(
      Math.abs(amount),
      amount > 0 ? 'more die' : 'die fewer',
      amount > 0 ? 'more dice' : 'dice fewer',
    );
  return EFFECTS[effect].toLowerCase();
}

type RuleColumns = { [Key in 'test' | 'troops' | 'state' | 'effect' | 'amount']: Option<AddedRule[Key]> };

function addedRulesOption(parts: HouseRuleTargets): Option<readonly Row[]> {
  const { rolls = {}, labels } = parts;
  const tests = Object.keys(rolls);
  const nameOf = (test: string): string => sentenceCase(labels[test] ?? test);
  const columnsWith = ({ troops, states, open }: RollTags): RuleColumns => ({
    test: oneOf(tests, {
      label: 'When rolling',
      description: 'The only roll that the rule touches.',
      default: tests[0] ?? '',
      names: Object.fromEntries(tests.map((test) => [test, nameOf(test)])),
    }),
    troops: picking('For', 'Who has to be making the roll.', 'Anyone', troops),
    state: picking('While', 'What has to be true as it is made.', 'At any time', states),
    effect: oneOf(
      (Object.keys(EFFECTS) as Effect[]).filter((effect) => !open || effect !== 'reroll-failure'),
      { label: 'Effect', description: 'What the rule does to the roll.', default: 'add', names: EFFECTS },
    ),
    amount: wholeNumber({
      label: 'Amount',
      description: 'Below 0 it takes away.',
      default: 1,
      min: -6,
      max: 6,
    }),
  });
  const all = { troops: wordsFor(parts, 'troops'), states: wordsFor(parts, 'states') };
  const hasAmount = ({ effect }: AddedRule): boolean => effect === 'add' || effect === 'dice';

  return recordTable({
    label: 'Added rules',
    description: 'When such troops make a roll in such a state, it gets a modifier, a die or a reroll.',
    noun: 'rule',
    columns: columnsWith(all),
    default: [],
    extendable: true,
    columnsFor(rule) {
      const { amount, ...rest } = columnsWith(rolls[rule.test] ?? all);
      return hasAmount(rule) ? { ...rest, amount } : rest;
    },
    faultIn(rule) {
      const { troops, states, open } = rolls[rule.test] ?? (all as RollTags);
      const roll = `the roll "${nameOf(rule.test)}"`;
      if (rule.troops !== ANY && !troops[rule.troops])
        return `${roll} is not made by ${all.troops[rule.troops]}`;
      if (rule.state !== ANY && !states[rule.state]) return `${roll} is never made ${all.states[rule.state]}`;
      if (open && rule.effect === 'reroll-failure') return `${roll} has no score to fail`;
      return hasAmount(rule) && rule.amount === 0 ? 'the amount must be from -6 to 6, and not 0' : null;
    },
    inWords(rule) {
      const who = rule.troops === ANY ? '' : ` for ${all.troops[rule.troops]}`;
      const when = rule.state === ANY ? '' : `${who ? '' : ','} ${all.states[rule.state]}`;
      return `${nameOf(rule.test)}${who}${when}: ${effectInWords(rule, rolls[rule.test]?.low ?? false)}.`;
    },
  });
}

function remindersOption(parts: HouseRuleTargets): Option<readonly Row[]> {
  const { phases = [] } = parts;
  const troops = wordsFor(parts, 'troops');
  return recordTable({
    label: 'Rules in plain words',
    description: 'Sandtable shows each in its phase and on the cards, and you apply it as the umpire.',
    noun: 'reminder',
    columns: {
      text: freeText({
        label: 'Rule',
        description: 'As you would tell it to an opponent.',
        default: '',
        longest: 500,
      }),
      phase: oneOf([ANY, ...phases], {
        label: 'Phase',
        description: 'When to be reminded.',
        default: ANY,
        names: { ...Object.fromEntries(phases.map((phase) => [phase, phase])), [ANY]: 'Every phase' },
      }),
      troops: picking('On the cards of', 'Whom it concerns.', 'Everyone', troops),
    },
    default: [],
    extendable: true,
    faultIn: ({ text }) => (text === '' ? 'write out what the rule says' : null),
    inWords({ text, phase, troops: who }) {
      const scope = [phase !== ANY && phase, who !== ANY && troops[who]].filter(Boolean).join(', ');
      return scope ? `${text} (${sentenceCase(scope)})` : text;
    },
  });
}

/**
 * Gives a rule set the options `addedRules` and `reminders`. Being options, house rules are copied into every
 * scenario, season, campaign and match that uses them, and no later edit can reach back.
 */
export function withHouseRules<R extends HouseRuleTargets & { options: OptionTable }>(rules: R): R {
  // Lazily, since making them for every game would slow each start of the program.
  const own = {
    addedRules: z.lazy(() => addedRulesOption(rules)),
    reminders: z.lazy(() => remindersOption(rules)),
  };
  return { ...rules, options: { ...rules.options, ...own } };
}

export function optionsIn(state: unknown): OptionValues {
  return (state as { options?: OptionValues }).options ?? {};
}

function modifierOf({ name: reason, effect, amount }: AddedRule): Modifier {
  const house = true;
  switch (effect) {
    case 'add':
      return { reason, house, add: amount };
    case 'dice':
      return { reason, house, dice: amount };
    case 'reroll-failure':
      return { reason, house, reroll: 'failure' };
    case 'reroll-ones':
      return { reason, house, reroll: 'ones' };
    default:
      return { reason, house, edge: effect };
  }
}

/** The rules added in these options, as `Dice` takes them. */
export function addedRulesIn({ addedRules = [] }: OptionValues): HouseRule[] {
  return (addedRules as readonly AddedRule[]).map((rule) => ({
    test: rule.test,
    tags: [rule.troops, rule.state].filter((tag) => tag !== ANY),
    modifier: modifierOf(rule),
  }));
}

export function remindersIn({ reminders = [] }: OptionValues): readonly Reminder[] {
  return reminders as readonly Reminder[];
}
