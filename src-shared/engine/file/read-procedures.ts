// Rolls, modifiers and results, and the actions and tests that are made of them.
import { nameKey } from '../../core/words';
import { quoted } from './faults';
import { BATTLE_NAMES, constant, FUNCTIONS, type Formula, type Term } from './formula';
import {
  formulasOfRoll,
  type ActionRule,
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
import { formulaAt, scopeOf, type Setting } from './scope';

/** What the rest of the file has named. */
export interface Names {
  id: string;
  words: readonly Word[];
  markers: readonly string[];
  tests: readonly string[];
}

const PROCEDURE_KEYS = ['when', 'rolls', 'modifiers', 'results'];
const KEYS_BY_KIND = {
  move: ['when', 'distance'],
  attack: [...PROCEDURE_KEYS, 'range'],
  self: PROCEDURE_KEYS,
};
const CHANGES = ['dice', 'need', 'plus', 'times'];
const TAKEN_NAMES: readonly string[] = [
  ...BATTLE_NAMES,
  ...FUNCTIONS,
  'unit',
  'target',
  'and',
  'or',
  'not',
  'true',
  'false',
];

export function readRoll(part: Part, scope: Scope, test: string): RollRule {
  if (part.isGiven && !(part.value instanceof Map))
    part.fault(`The roll ${quoted(part.key)} must be a mapping.`, 'Write it as "{ dice: 2, sides: 6 }".');
  else part.withKeys(['dice', 'sides', 'plus', 'need', 'keep', 'by']);
  const optional = (key: string): Formula | null =>
    part.get(key).isGiven ? formulaAt(part.get(key), scope, 1) : null;
  return {
    name: part.key,
    about: part.about,
    test,
    by: 'unit',
    dice: formulaAt(part.get('dice'), scope, 1),
    sides: formulaAt(part.get('sides'), scope, 6),
    plus: formulaAt(part.get('plus'), scope, 0),
    need: optional('need'),
    keep: optional('keep'),
    modifiers: [],
  };
}

function readModifier(
  part: Part,
  rolls: readonly RollRule[],
  scopes: readonly Scope[],
): { roll: number; modifier: ModifierRule } {
  part.withKeys(['name', 'when', 'roll', ...CHANGES]);
  const names = rolls.map(({ name }) => name);
  const named = names.length === 1 ? part.get('roll') : part.get('roll').required(names[0] ?? 'hits');
  const roll = named.isGiven ? names.indexOf(named.oneOf(names, 'roll') ?? '') : 0;
  const scope = scopes.at(roll) as Scope;
  if (!CHANGES.some((key) => part.get(key).isGiven))
    part.fault('This modifier changes nothing.', 'Give it "dice", "need", "plus" or "times".');
  if (part.get('need').isGiven && rolls[roll]?.need === null)
    part
      .get('need')
      .fault(
        `The roll ${quoted(names[roll] ?? '')} has no "need" to add to.`,
        'Give the roll one, or use "plus".',
      );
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
    },
  };
}

function readEffect(part: Part, scope: Scope, { markers, tests }: Names): EffectRule | null {
  if (!part.isGiven) return null;
  part.withKeys(['loses', 'destroyed', 'retreats', 'gets', 'clears', 'takes']);
  return {
    loses: formulaAt(part.get('loses'), scope, 0),
    destroyed: formulaAt(part.get('destroyed'), scope, 0),
    retreats: formulaAt(part.get('retreats'), scope, 0),
    gets: part.get('gets').someOf(markers, 'marker'),
    clears: part.get('clears').someOf(markers, 'marker'),
    takes: part.get('takes').someOf(tests, 'test'),
  };
}

function readResults(list: Part, scope: Scope, { who }: Setting, names: Names): ResultRule[] {
  const lines = list.items(GAME_LIMITS.results);
  const last = lines.findIndex((line) => !line.get('when').isGiven);
  if (last >= 0)
    lines[last + 1]?.warn(
      'This line of results is never reached, since the one above always holds.',
      'Give that one a "when", or put it last.',
    );
  return lines.map((line) => {
    line.withKeys(['when', 'unit', 'target']);
    if (line.get('target').isGiven && !who.includes('target'))
      line.get('target').fault('Only an attack has a target.', 'Write "unit".');
    return {
      about: line.about,
      when: formulaAt(line.get('when'), scope, 1),
      unit: readEffect(line.get('unit'), scope, names),
      target: readEffect(line.get('target'), scope, names),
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

function readProcedure(part: Part, key: string, who: Setting['who'], names: Names): Procedure {
  const parts = part.get('rolls').named(GAME_LIMITS.rolls);
  const setting = { words: names.words, who, rolls: parts.map((roll) => roll.key), made: 0 };
  const scopes = [...parts, null].map((_, made) => scopeOf({ ...setting, made }));
  const bare = parts.map((roll, at) => {
    if (TAKEN_NAMES.includes(roll.key) || !/^[\p{L}_]/u.test(roll.key))
      roll.fault(
        `A roll cannot be called ${quoted(roll.key)}, which means something else in a formula.`,
        'Choose another name, such as "score".',
      );
    return readRoll(roll, scopes[at] as Scope, `${names.id}.${key}.${roll.key}`);
  });
  const modifiers = part
    .get('modifiers')
    .items(GAME_LIMITS.modifiers)
    .map((it) => readModifier(it, bare, scopes));
  const results = readResults(
    part.get('results').required('[{ unit: { loses: 1 } }]'),
    scopes.at(-1) as Scope,
    setting,
    names,
  );
  const rolls = bare.map((roll, at) => ({
    ...roll,
    by: parts[at]?.get('by').oneOf(who) ?? (isDefence(roll, bare, results) ? 'target' : 'unit'),
    modifiers: modifiers.filter((it) => it.roll === at).map(({ modifier }) => modifier),
  }));
  return {
    name: part.key,
    about: part.about,
    key,
    when: formulaAt(part.get('when'), scopes[0] as Scope, 1),
    rolls,
    results,
  };
}

export function readAction(part: Part, names: Names): ActionRule {
  const written = part
    .get('kind')
    .required('attack')
    .oneOf(['move', 'attack', 'self'] as const);
  // With no kind to go by, its keys say which faults are worth looking for.
  const kind = written ?? (part.get('distance').isGiven ? 'move' : 'attack');
  const key = nameKey(part.key);
  part.withKeys(['kind', ...KEYS_BY_KIND[kind]]);
  const who = kind === 'attack' ? (['unit', 'target'] as const) : (['unit'] as const);
  const scope = scopeOf({ words: names.words, who, rolls: [], made: 0 });
  if (kind === 'move') {
    const distance = formulaAt(part.get('distance').required('2'), scope, 1);
    return {
      kind,
      name: part.key,
      about: part.about,
      key,
      when: formulaAt(part.get('when'), scope, 1),
      distance,
    };
  }
  if (kind === 'self') return { kind, ...readProcedure(part, key, who, names) };
  const range = written ? part.get('range').required('contact') : part.get('range');
  const reach =
    nameKey(String(range.value)) === 'contact'
      ? 'contact'
      : range.isGiven
        ? formulaAt(range, withContact(scope), 1)
        : constant(1);
  return { kind, range: reach, ...readProcedure(part, key, who, names) };
}

function withContact(scope: Scope): Scope {
  return {
    ...scope,
    find(name) {
      const found = scope.find(name);
      return 'op' in found || name.includes('.')
        ? found
        : { ...found, suggestion: `A range is "contact", or a formula. ${found.suggestion}` };
    },
  };
}

export function readTest(part: Part, actions: readonly ActionRule[], names: Names): TestRule {
  part
    .withKeys([...PROCEDURE_KEYS, 'at', 'kind'])
    .get('kind')
    .oneOf(['self']);
  let key = nameKey(part.key);
  while (actions.some((action) => action.key === key)) key = `test.${key}`;
  return {
    kind: 'test',
    at: part.get('at').oneOf(['activation', 'turn-end'] as const),
    ...readProcedure(part, key, ['unit'], names),
  };
}
