// The parts of a game's file that change no rule.
import { z } from 'zod';
import { nameKey } from '../../core/words';
import type { ReadyExperiment, ReadyVersion } from '../../kit/playtest';
import type { Extras, HabitRule, OddsParameter, OddsRule, StatRule, Wording } from './extras';
import { quoted } from './faults';
import { isYesOrNo, proceduresOf, SLOTS } from './game';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { afterRoll } from './read-dice';
import { readRulebook } from './read-rulebook';
import { readLesson, readScenario, requireId, type Rules } from './read-scenarios';
import { formulaAt, plainScope, scopeOf, scopeOfCondition, type Setting } from './scope';
import { withoutOutdatedWords } from './written-for';

export const EXTRA_KEYS = ['wording', 'rulebook', 'lessons', 'scenarios', 'odds', 'habits', 'experiments'];

/** What the formulas of `gives` can read of the result, in the places that one die would have. */
const RESULT_WORDS = ['unitLost', 'targetLost', 'unitRetreats', 'targetRetreats', 'unitTurns', 'targetTurns'];

/** `Skill: unit.skill` is short for `Skill: { is: unit.skill }`. */
function readStat(part: Part, { words }: Rules): StatRule {
  const scope = scopeOfCondition(words, 'on a card');
  const value = part.value instanceof Map ? part.withKeys(['is', 'suffix', 'when']).get('is') : part;
  return {
    label: part.key,
    value: formulaAt(value.required('unit.strength'), scope, 0),
    suffix: part.get('suffix').text(),
    when: formulaAt(part.get('when'), scope, 1),
  };
}

function readWording(section: Part, rules: Rules): Wording {
  section.withKeys(['strength', 'plural', 'stats', 'rolls', 'troops', 'states', 'writtenFor']);
  const [one, many = one && `${one}s`] = section
    .get('strength')
    .items(2)
    .map((it) => it.text());
  const known = rules.words.filter(isYesOrNo).map(({ name }) => name);
  const wordsFor = (key: string, nameOf: (part: Part) => string | null): Record<string, string> | null =>
    section.get(key).isGiven
      ? Object.fromEntries(
          section
            .get(key)
            .named(GAME_LIMITS.words)
            .map((it) => [nameOf(it) ?? '', it.text()]),
        )
      : null;
  const flag = (part: Part): string | null => part.saying(part.key).oneOf(known, 'tag, marker or condition');
  const stats = section.get('stats');
  return {
    measure: one && many ? [one, many] : null,
    plural: section.get('plural').yesOrNo(false),
    stats: stats.isGiven ? stats.named(GAME_LIMITS.others).map((it) => readStat(it, rules)) : null,
    rolls: wordsFor('rolls', ({ key }) => nameKey(key)) ?? {},
    troops: wordsFor('troops', flag),
    states: wordsFor('states', flag),
  };
}

function readParameter(part: Part, { words }: Rules): OddsParameter[] {
  const sets = part.withKeys(['sets', 'min', 'max', 'default']).get('sets').required('unit.strength');
  const named = { name: part.key, about: part.about };
  if (sets.value === 'quality') return [{ ...named, kind: 'quality' }];
  const { term } = formulaAt(sets, plainScope(words, [], ['unit', 'target']), 0);
  const word = 'index' in term && words[term.index];
  if (term.op !== 'name' || term.of === 'battle' || term.of === 'rolls' || !word) {
    sets.fault(`${quoted(part.key)} must set one name.`, 'Write "quality", or one such as "target.armour".');
    return [];
  }
  const place = { ...named, who: term.of, word: term.index };
  if (isYesOrNo(word)) return [{ ...place, kind: 'switch', usual: part.get('default').yesOrNo(false) }];
  const min = part.get('min').number(0, -GAME_LIMITS.number, GAME_LIMITS.number);
  return [
    {
      ...place,
      kind: 'number',
      min,
      max: part.get('max').number(Math.max(min, 100), min, GAME_LIMITS.number),
    },
  ];
}

function readOdds(part: Part, rules: Rules): OddsRule[] {
  const procedures = proceduresOf(rules);
  const names = procedures.map(({ name }) => name);
  const of = part
    .withKeys(['of', 'given', 'gives'])
    .get('of')
    .required(names[0] ?? '')
    .oneOf(names, 'action or test');
  const procedure = procedures.find(({ name }) => name === of);
  if (!procedure) return [];
  const before: Setting = {
    words: rules.words,
    who: ['unit', 'target'],
    rolls: procedure.rolls.map(({ name }) => name),
    made: 0,
    more: new Map(RESULT_WORDS.map((name, at) => [name, SLOTS.die + at])),
  };
  const scope = scopeOf(procedure.rolls.reduce(afterRoll, before));
  return [
    {
      name: requireId(part, 'a question of odds'),
      about: part.about,
      of: procedure.key,
      given: part
        .get('given')
        .named(GAME_LIMITS.others)
        .flatMap((it) => readParameter(it, rules)),
      gives: part
        .get('gives')
        .required('{ lost: targetLost }')
        .named(GAME_LIMITS.others)
        .map((it) => ({ name: it.key, value: formulaAt(it, scope, 0) })),
    },
  ];
}

function readHabit(part: Part, { actions }: Rules): HabitRule {
  const names = actions.flatMap(({ kind, name }) => (kind === 'march' ? [] : [name]));
  return {
    id: requireId(part.withKeys(['name', 'never']), 'a habit'),
    name: part.get('name').required('Never shoots').text(),
    never: part
      .get('never')
      .required(names[0] ?? '')
      .someOf(names, 'action'),
  };
}

const SETTINGS = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));

function readExperiment(part: Part, scenarios: readonly string[], { options }: Rules): ReadyExperiment {
  const version = (it: Part): ReadyVersion => {
    it.withKeys(['scenario', 'options', 'players']);
    for (const option of it.get('options').members())
      option.saying(option.key).oneOf(['breakAt', 'turnLimit', ...options.map(({ name }) => name)], 'option');
    for (const rule of options) {
      const given = it.get('options').get(rule.name);
      if ('choices' in rule) given.oneOf(rule.choices);
      else if ('min' in rule) given.number(rule.value, rule.min, rule.max, rule.whole ? 'whole' : 'any');
      else given.yesOrNo(false);
    }
    const settings = it.get('options').shaped(SETTINGS, 'Write them as "{ night: true }".');
    const players = it
      .get('players')
      .shaped(z.record(z.string(), z.string()), 'Write them as "{ south: recruit }".');
    return {
      scenario: it.get('scenario').oneOf(scenarios, 'scenario') ?? 'mirror',
      ...(settings && { options: settings }),
      ...(players && { players }),
    };
  };
  return {
    id: requireId(part.withKeys(['name', 'games', 'a', 'b']), 'an experiment'),
    name: part.get('name').required('Does it pay?').text(100),
    question: part.about,
    games: part.get('games').number(400, 10, 10_000),
    a: version(part.get('a')),
    ...(part.get('b').isGiven && { b: version(part.get('b')) }),
  };
}

export function readExtras(file: Part, rules: Rules): Extras {
  const partsIn = (key: string): Part[] => file.get(key).named(GAME_LIMITS.others);
  const scenarios = partsIn('scenarios').map((part) => readScenario(part, rules));
  const keys = [...new Set([...scenarios.map(({ key }) => key), 'mirror'])];
  return withoutOutdatedWords(file, {
    wording: readWording(file.get('wording'), rules),
    rulebook: readRulebook(file.get('rulebook'), rules),
    lessons: partsIn('lessons').map((part) => readLesson(part, part.key, rules)),
    scenarios,
    odds: partsIn('odds').flatMap((part) => readOdds(part, rules)),
    habits: partsIn('habits').map((part) => readHabit(part, rules)),
    experiments: partsIn('experiments').map((part) => readExperiment(part, keys, rules)),
  });
}
