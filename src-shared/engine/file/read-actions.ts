// Actions, and the reactions and melees that make use of them.
import { nameKey } from '../../core/words';
import { quoted } from './faults';
import { constant } from './formula';
import {
  ACTION_KINDS,
  FAILURES,
  MOVE_ENDS,
  TRIGGERS,
  type ActionRule,
  type AttackRule,
  type AttemptRule,
  type MeleeRule,
  type ReactionRule,
  type SelfRule,
} from './game';
import { GAME_LIMITS } from './limits';
import type { Scope } from './parse-formula';
import type { Part } from './part';
import { PROCEDURE_KEYS, readProcedure, readRolls, withCountsRead, type Names } from './read-procedures';
import { formulaAt, scopeOf, type Setting } from './scope';

const KEYS_BY_KIND = {
  move: ['when', 'distance', 'ends', 'then'],
  attack: [...PROCEDURE_KEYS, 'range', 'area', 'automatic'],
  self: [...PROCEDURE_KEYS, 'automatic'],
  board: ['when'],
  unload: ['when', 'wrecked'],
};
const [ALONE, BOTH] = [['unit'], ['unit', 'target']] as const;

function scopeFor({ words }: Names, who: Setting['who']): Scope {
  return scopeOf({ words, who, rolls: [], made: 0 });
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

function readAttempt(part: Part, action: Part, who: Setting['who'], names: Names): AttemptRule | null {
  if (!part.isGiven) return null;
  part.withKeys(['when', 'roll', 'modifiers', 'passes', 'failure']);
  const key = `${nameKey(action.key)}.attempt`;
  const { rolls, after } = readRolls(
    [part.get('roll').required('{ dice: 2 }')],
    part.get('modifiers'),
    key,
    who,
    names,
  );
  const passes = formulaAt(part.get('passes').required('roll >= 6'), scopeOf(after), 1);
  return withCountsRead({
    name: `attempt to ${action.key}`,
    about: part.about,
    key,
    when: formulaAt(part.get('when'), scopeFor(names, who), 1),
    rolls,
    results: [{ about: '', when: passes, unit: null, target: null }],
    failure: part.get('failure').oneOf(FAILURES) ?? 'action',
  });
}

function readAction(part: Part, names: Names, attacks: readonly string[]): ActionRule {
  const written = part.get('kind').required('attack').oneOf(ACTION_KINDS);
  // With no kind to go by, its keys say which faults are worth looking for.
  const kind = written ?? (part.get('distance').isGiven ? 'move' : 'attack');
  part.withKeys(['kind', 'attempt', ...KEYS_BY_KIND[kind]]);
  const who = kind === 'attack' || kind === 'board' ? BOTH : ALONE;
  const scope = scopeFor(names, who);
  const key = nameKey(part.key);
  const common = {
    attempt: readAttempt(part.get('attempt'), part, who, names),
    automatic: part.get('automatic').yesOrNo(false),
  };
  if (common.automatic && common.attempt)
    part
      .get('attempt')
      .fault('An automatic action is never attempted.', 'Make this the first of its own rolls.');
  if (kind === 'self') return { kind, ...common, ...readProcedure(part, key, who, names) };
  if (kind === 'attack') {
    const range = written ? part.get('range').required('contact') : part.get('range');
    return {
      kind,
      ...common,
      range:
        nameKey(String(range.value)) === 'contact'
          ? 'contact'
          : range.isGiven
            ? formulaAt(range, withContact(scope), 1)
            : constant(1),
      area: part.get('area').isGiven ? formulaAt(part.get('area'), scope, 0) : null,
      ...readProcedure(part, key, who, names),
    };
  }
  const plain = {
    ...common,
    name: part.key,
    about: part.about,
    key,
    when: formulaAt(part.get('when'), scope, 1),
  };
  if (kind === 'board') return { kind, ...plain };
  if (kind === 'unload') return { kind, ...plain, wrecked: part.get('wrecked').oneOf(names.tests, 'test') };
  return {
    kind,
    ...plain,
    distance: formulaAt(part.get('distance').required('2'), scope, 1),
    ends: part.get('ends').oneOf(MOVE_ENDS),
    followUp: part.get('then').oneOf(attacks, 'attack in contact'),
  };
}

export function readActions(section: Part, names: Names): ActionRule[] {
  const parts = section.required('{ move: { kind: move, distance: 2 } }').named(GAME_LIMITS.actions);
  const inContact = parts
    .filter((part) => nameKey(String(part.get('range').value)) === 'contact')
    .map(({ key }) => key);
  const actions = parts.map((part) => readAction(part, names, inContact));
  if (!actions.some(({ kind }) => kind === 'unload'))
    for (const { name } of actions.filter(({ kind }) => kind === 'board'))
      section
        .get(name)
        .fault(
          `A unit that takes ${quoted(name)} could never get out again.`,
          'Add an action with "kind: unload".',
        );
  return actions;
}

function actionAt<Rule extends ActionRule>(
  part: Part,
  among: readonly Rule[],
  noun: string,
): Rule | undefined {
  const name = part.required(among[0]?.name ?? 'fight').oneOf(
    among.map((it) => it.name),
    noun,
  );
  return among.find((it) => it.name === name);
}

export function readReactions(section: Part, actions: readonly ActionRule[], names: Names): ReactionRule[] {
  const usable = actions.filter(
    (it): it is AttackRule | SelfRule => it.kind === 'attack' || it.kind === 'self',
  );
  return section.named(GAME_LIMITS.actions).flatMap((part) => {
    part.withKeys(['to', 'use', 'when', 'always', 'times']);
    const action = actionAt(part.get('use'), usable, 'attack or self action');
    const reaction = {
      name: part.key,
      about: part.about,
      to: part.get('to').required('move').oneOf(TRIGGERS) ?? 'move',
      when: formulaAt(part.get('when'), scopeFor(names, BOTH), 1),
      always: part.get('always').yesOrNo(false),
      times: part.get('times').number(1, 1, 100),
    };
    return action ? [{ ...reaction, action }] : [];
  });
}

export function readMelee(part: Part, actions: readonly ActionRule[], names: Names): MeleeRule | null {
  if (!part.isGiven) return null;
  part.withKeys(['attack', 'score', 'loser']);
  const inContact = actions.filter((it): it is AttackRule => it.kind === 'attack' && it.range === 'contact');
  const attack = actionAt(part.get('attack'), inContact, 'attack in contact');
  const score = formulaAt(part.get('score'), scopeFor(names, ALONE), 0);
  const loser = part.get('loser').oneOf(names.tests, 'test');
  return attack ? { about: part.about, attack, score, loser } : null;
}
