// Modifiers and results, and the procedures that are made of them and of rolls.
import { nameKey } from '../../core/words';
import { quoted } from './faults';
import type { Formula, Term } from './formula';
import {
  formulasOf,
  formulasOfRoll,
  type ActionRule,
  type DieRule,
  type EffectRule,
  type ModifierRule,
  type Procedure,
  type ResultRule,
  type RollRule,
  type TestRule,
  type Word,
} from './game';
import { GAME_LIMITS } from './limits';
import type { Scope } from './parse-formula';
import type { Part } from './part';
import { afterRoll, dieChoiceAt, readRoll, requireFreeName } from './read-dice';
import { sayingAt } from './saying';
import { formulaAt, scopeOf, type Setting } from './scope';

/** What the rest of the file has named. */
export interface Names {
  id: string;
  words: readonly Word[];
  markers: readonly string[];
  tests: readonly string[];
  dice: readonly DieRule[];
  counters: readonly string[];
  formations: readonly string[];
  attacksInContact: readonly string[];
  /** Whether its units march. */
  marches: boolean;
}

/** Notes a fault for each of these keys that is given in a game whose units do not march. */
export function requireMarching(part: Part, keys: readonly string[], marches: boolean): void {
  for (const key of marches ? [] : keys.filter((it) => part.get(it).isGiven))
    part
      .get(key)
      .fault(
        `${quoted(key)} is only for games whose units march.`,
        'Add an action with "kind: march", or take it out.',
      );
}

export const PROCEDURE_KEYS = ['when', 'rolls', 'modifiers', 'results', 'says'];
const CHANGES = ['dice', 'need', 'plus', 'times', 'halves', 'reroll'];
const MARCHING_EFFECTS = ['turns', 'veers', 'collides', 'withdraws', 'balks', 'forms'];
const EFFECT_KEYS = [
  'loses',
  'destroyed',
  'routs',
  'retreats',
  'gets',
  'clears',
  'adds',
  'takes',
  ...MARCHING_EFFECTS,
];

function readModifier(
  part: Part,
  rolls: readonly RollRule[],
  settings: readonly Setting[],
): { roll: number; modifier: ModifierRule } {
  part.withKeys(['name', 'when', 'roll', ...CHANGES]);
  const names = rolls.map(({ name }) => name);
  const named = names.length === 1 ? part.get('roll') : part.get('roll').required(names[0] ?? 'hits');
  const roll = named.isGiven ? names.indexOf(named.oneOf(names, 'roll') ?? '') : 0;
  const [setting, changed] = [settings.at(roll) as Setting, rolls[roll]];
  const scope = scopeOf(setting);
  if (!CHANGES.some((key) => part.get(key).isGiven))
    part.fault(
      'This modifier changes nothing.',
      'Give it "dice", "need", "plus", "times", "halves" or "reroll".',
    );
  if (part.get('need').isGiven && changed?.need === null)
    part
      .get('need')
      .fault(
        `The roll ${quoted(changed.name)} has no "need" to add to.`,
        'Give the roll one, or use "plus".',
      );
  if (part.get('reroll').isGiven && changed?.isTest)
    part
      .get('reroll')
      .fault('A roll with "test" cannot have "reroll".', 'Use a "need" in place of its "test".');
  const at = (key: string, otherwise: number): Formula => formulaAt(part.get(key), scope, otherwise);
  const name =
    part
      .get('name')
      .required('in cover')
      .text(2 * GAME_LIMITS.name) || 'a modifier';
  return {
    roll,
    modifier: {
      name,
      about: part.about,
      when: at('when', 1),
      dice: at('dice', 0),
      need: at('need', 0),
      plus: at('plus', 0),
      times: at('times', 1),
      halves: part.get('halves').yesOrNo(false),
      reroll: changed ? dieChoiceAt(part.get('reroll'), setting, changed) : null,
    },
  };
}

/** Rolls in their order, each with its modifiers, and what can be spoken of once they are all made. */
export function readRolls(
  parts: readonly Part[],
  modifiers: Part,
  key: string,
  who: Setting['who'],
  names: Names,
): { rolls: RollRule[]; after: Setting } {
  const settings: Setting[] = [{ words: names.words, who, rolls: parts.map((roll) => roll.key), made: 0 }];
  const bare = parts.map((part, at) => {
    requireFreeName(part, part.key, 'roll');
    const roll = readRoll(part, settings[at] as Setting, `${key}.${part.key}`, names);
    settings.push(afterRoll(settings[at] as Setting, roll));
    return roll;
  });
  const read = modifiers.items(GAME_LIMITS.modifiers).map((it) => readModifier(it, bare, settings));
  return {
    rolls: bare.map((roll, at) => {
      const own = read.filter((it) => it.roll === at).map(({ modifier }) => modifier);
      const deciding = [roll.when, roll.dice, roll.sides, ...own.flatMap(({ when, dice }) => [when, dice])];
      return {
        ...roll,
        modifiers: own,
        laterStage: deciding.some((it) => it.names.some(({ of }) => of === 'rolls')),
      };
    }),
    after: settings.at(-1) as Setting,
  };
}

function readEffect(part: Part, scope: Scope, names: Names, keys: readonly string[]): EffectRule {
  requireMarching(part.withKeys(keys), MARCHING_EFFECTS, names.marches);
  const added = part.get('adds').named(GAME_LIMITS.others);
  for (const counter of added) counter.saying(counter.key).oneOf(names.counters, 'counter');
  const options = keys.includes('chooses') ? part.get('chooses').named(GAME_LIMITS.choices) : [];
  if (options.length === 1)
    part
      .get('chooses')
      .fault('A choice needs two things to choose from.', 'Add another, as in "stand: { loses: 1 }".');
  return {
    loses: formulaAt(part.get('loses'), scope, 0),
    destroyed: formulaAt(part.get('destroyed'), scope, 0),
    routs: formulaAt(part.get('routs'), scope, 0),
    retreats: formulaAt(part.get('retreats'), scope, 0),
    turns: part.get('turns').yesOrNo(false),
    veers: formulaAt(part.get('veers'), scope, 0),
    collides: part.get('collides').oneOf(names.attacksInContact, 'attack in contact'),
    withdraws: formulaAt(part.get('withdraws'), scope, 0),
    balks: part.get('balks').yesOrNo(false),
    forms: part.get('forms').oneOf(names.formations, 'formation'),
    adds: new Map(
      added.map((it) => [
        names.counters.find((name) => nameKey(name) === nameKey(it.key)) ?? '',
        formulaAt(it, scope, 1),
      ]),
    ),
    gets: part.get('gets').someOf(names.markers, 'marker'),
    clears: part.get('clears').someOf(names.markers, 'marker'),
    takes: part.get('takes').someOf(names.tests, 'test'),
    chooses: options.map((option) => ({
      name: option.key,
      effect: readEffect(option, scope, names, EFFECT_KEYS),
    })),
  };
}

/** The names that a procedure's sentences can have. The target of an action on itself is the enemy whom it answers. */
function blanksOf({ rolls }: Pick<Setting, 'rolls'>): string[] {
  return ['unit', 'target', 'leader', ...rolls];
}

function readResults(list: Part, setting: Setting, names: Names): ResultRule[] {
  const [lines, scope] = [list.items(GAME_LIMITS.results), scopeOf(setting)];
  const last = lines.findIndex((line) => !line.get('when').isGiven);
  if (last >= 0)
    lines[last + 1]?.warn(
      'This line of results is never reached, since the one above always holds.',
      'Give that one a "when", or put it last.',
    );
  const effectAt = (part: Part): EffectRule | null =>
    part.isGiven ? readEffect(part, scope, names, [...EFFECT_KEYS, 'chooses']) : null;
  return lines.map((line) => {
    line.withKeys(['when', 'unit', 'target', 'says', 'cries']);
    if (line.get('target').isGiven && !setting.who.includes('target'))
      line.get('target').fault('Only an attack has a target.', 'Write "unit".');
    return {
      about: line.about,
      says: sayingAt(line.get('says'), blanksOf(setting)),
      cries: line.get('cries').text(),
      when: formulaAt(line.get('when'), scope, 1),
      unit: effectAt(line.get('unit')),
      target: effectAt(line.get('target')),
    };
  });
}

function isAddedIn(term: Term, roll: string, adding = true): boolean {
  if (term.op === 'name') return adding && term.of === 'rolls' && term.name === roll;
  if (term.op === 'number') return false;
  return term.parts.some((part, at) =>
    isAddedIn(part, roll, adding !== (term.op === 'minus' || (term.op === '-' && at === 1))),
  );
}

/** A later roll that depends on the target alone, and adds nothing to the harm that it comes to, is its own defence. */
function isDefence(roll: RollRule, rolls: readonly RollRule[], results: readonly ResultRule[]): boolean {
  const read = formulasOfRoll({ ...roll, modifiers: [] }).flatMap(({ names }) => names.map(({ of }) => of));
  const harm = [...rolls.map(({ dice }) => dice), ...results.flatMap(({ target }) => target?.loses ?? [])];
  return (
    roll !== rolls[0] &&
    read.includes('target') &&
    !read.includes('unit') &&
    !harm.some(({ term }) => isAddedIn(term, roll.name))
  );
}

/** Each thing that is counted multiplies the ways for a roll to come out, so those that nothing reads are dropped. */
export function withCountsRead<Rule extends Procedure>(procedure: Rule): Rule {
  const slots = formulasOf(procedure).flatMap(({ names }) =>
    names.flatMap((name) => (name.of === 'rolls' ? [name.index] : [])),
  );
  const rolls = procedure.rolls.map((roll) => ({
    ...roll,
    counts: roll.counts.filter(({ slot }) => slots.includes(slot)),
  }));
  return { ...procedure, rolls };
}

export function readProcedure(part: Part, key: string, who: Setting['who'], names: Names): Procedure {
  const parts = part.get('rolls').named(GAME_LIMITS.rolls);
  const { rolls, after } = readRolls(parts, part.get('modifiers'), key, who, names);
  const results = readResults(part.get('results').required('[{ unit: { loses: 1 } }]'), after, names);
  return withCountsRead({
    name: part.key,
    about: part.about,
    key,
    when: formulaAt(part.get('when'), scopeOf({ ...after, made: 0, more: undefined }), 1),
    rolls: rolls.map((roll, at) => ({
      ...roll,
      by: parts[at]?.get('by').oneOf(who) ?? (isDefence(roll, rolls, results) ? 'target' : 'unit'),
    })),
    results,
    says: sayingAt(part.get('says'), blanksOf(after)),
  });
}

export function readTest(part: Part, actions: readonly ActionRule[], names: Names): TestRule {
  part
    .withKeys([...PROCEDURE_KEYS, 'at', 'kind', 'retry'])
    .get('kind')
    .oneOf(['self']);
  let key = nameKey(part.key);
  while (actions.some((action) => action.key === key)) key = `test.${key}`;
  const procedure = readProcedure(part, key, ['unit'], names);
  const retry = part.get('retry').withKeys(['when', 'says']);
  const rolls = procedure.rolls.map(({ name }) => name);
  const scope = scopeOf({ words: names.words, who: ['unit'], rolls, made: rolls.length });
  return {
    kind: 'test',
    at: part.get('at').oneOf(['activation', 'turn-end'] as const),
    retry: retry.isGiven
      ? {
          when: formulaAt(retry.get('when'), scope, 1),
          says: sayingAt(retry.get('says'), blanksOf({ rolls })),
        }
      : null,
    ...procedure,
  };
}
