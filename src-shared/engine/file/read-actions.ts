// Actions, and the reactions and melees that make use of them.
import { nameKey } from '../../core/words';
import { isSlipFor, quoted } from './faults';
import { constant } from './formula';
import {
  ACTION_KINDS,
  FAILURES,
  MOVE_ENDS,
  TRIGGERS,
  type ActionRule,
  type AttackRule,
  type AttemptRule,
  type MarchRule,
  type MeleeRule,
  type ReactionRule,
  type SelfRule,
} from './game';
import { GAME_LIMITS } from './limits';
import type { Scope } from './parse-formula';
import type { Part } from './part';
import {
  PROCEDURE_KEYS,
  readProcedure,
  readRolls,
  requireMarching,
  withCountsRead,
  type Names,
} from './read-procedures';
import { sayingAt } from './saying';
import { formulaAt, formulaIfGiven, plainScope, scopeOf, scopeOfCondition, type Setting } from './scope';

const KEYS_BY_KIND = {
  move: ['when', 'distance', 'ends', 'then'],
  march: ['when', 'distance', 'pivot', 'through', 'never'],
  attack: [...PROCEDURE_KEYS, 'range', 'area', 'automatic', 'allRound', 'prefers'],
  self: [...PROCEDURE_KEYS, 'automatic'],
  board: ['when'],
  unload: ['when', 'wrecked'],
};
const [ALONE, BOTH] = [['unit'], ['unit', 'target']] as const;

/** The letters that neither the table nor the other buttons have. */
export const FREE_KEYS = 'FMCGBHJKPQTVYR';

function scopeFor({ words }: Names, who: Setting['who']): Scope {
  return plainScope(words, [], who);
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
    results: [{ about: '', says: null, cries: '', when: passes, unit: null, target: null }],
    says: null,
    failure: part.get('failure').oneOf(FAILURES) ?? 'action',
  });
}

function readMarch(
  part: Part,
  { words }: Names,
): Pick<MarchRule, 'when' | 'distance' | 'pivot' | 'through' | 'never'> {
  const [alone, both] = [ALONE, BOTH].map((who) => scopeOfCondition(words, 'in a march', [], who)) as [
    Scope,
    Scope,
  ];
  if (part.get('attempt').isGiven) part.get('attempt').fault('A march is never attempted.', 'Take it out.');
  return {
    when: formulaAt(part.get('when'), alone, 1),
    distance: formulaAt(part.get('distance').required('6'), alone, 1),
    pivot: formulaAt(part.get('pivot'), alone, 0),
    through: formulaAt(part.get('through'), both, 0),
    never: part
      .get('never')
      .items(GAME_LIMITS.others)
      .map((ban) => ({
        when: formulaAt(ban.withKeys(['when', 'says', 'see']).get('when').required('unit.guns'), both, 0),
        says: sayingAt(ban.get('says'), []) || 'The rules forbid that charge.',
        see: ban.get('see').text() || 'charges',
      })),
  };
}

/** A slip in its kind must not put everything that depends on marching at fault. */
function seemsToMarch(part: Part): boolean {
  const kind = nameKey(String(part.get('kind').value));
  return isSlipFor(kind, 'march') || (!ACTION_KINDS.some((it) => it === kind) && part.get('pivot').isGiven);
}

function readAction(part: Part, names: Names): ActionRule {
  const written = part.get('kind').required('attack').oneOf(ACTION_KINDS);
  // With no kind to go by, its keys say which faults are worth looking for.
  const kind = written ?? (seemsToMarch(part) ? 'march' : part.get('distance').isGiven ? 'move' : 'attack');
  part.withKeys(['kind', 'attempt', 'key', ...KEYS_BY_KIND[kind]]);
  const who = kind === 'attack' || kind === 'board' ? BOTH : ALONE;
  const scope = scopeFor(names, who);
  const key = nameKey(part.key);
  const common = {
    attempt: readAttempt(part.get('attempt'), part, who, names),
    automatic: part.get('automatic').yesOrNo(false),
    hotkey: part.get('key').oneOf([...FREE_KEYS]),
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
      area: formulaIfGiven(part.get('area'), scope),
      allRound: formulaAt(part.get('allRound'), scopeFor(names, ALONE), 0),
      prefers: formulaIfGiven(part.get('prefers'), scope),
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
  if (kind === 'march') return { kind, ...plain, ...readMarch(part, names) };
  if (names.marches)
    part
      .get('kind')
      .fault(`Where units march, an action cannot be of the kind ${quoted(kind)}.`, 'Take it out.');
  if (kind === 'board') return { kind, ...plain };
  if (kind === 'unload') return { kind, ...plain, wrecked: part.get('wrecked').oneOf(names.tests, 'test') };
  return {
    kind,
    ...plain,
    distance: formulaAt(part.get('distance').required('2'), scope, 1),
    ends: part.get('ends').oneOf(MOVE_ENDS),
    followUp: part.get('then').oneOf(names.attacksInContact, 'attack in contact'),
  };
}

/** What other parts of the file need to know of its actions before they are read. */
export function outlineOfActions(section: Part): Pick<Names, 'attacksInContact' | 'marches'> {
  const parts = section.named(GAME_LIMITS.actions);
  const having = (key: string, value: string): Part[] =>
    parts.filter((part) => nameKey(String(part.get(key).value)) === value);
  having('kind', 'march')[1]?.fault(
    'A game can have only one march.',
    'Put the difference in its "distance".',
  );
  return {
    attacksInContact: having('range', 'contact').map(({ key }) => key),
    marches: parts.some(seemsToMarch),
  };
}

export function readActions(section: Part, names: Names): ActionRule[] {
  const parts = section.required('{ move: { kind: move, distance: 2 } }').named(GAME_LIMITS.actions);
  const actions = parts.map((part) => readAction(part, names));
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
    part.withKeys(['to', 'use', 'when', 'always', 'times', 'otherwise']);
    const action = actionAt(part.get('use'), usable, 'attack or self action');
    const reaction = {
      name: part.key,
      about: part.about,
      to: part.get('to').required('move').oneOf(TRIGGERS) ?? 'move',
      when: formulaAt(part.get('when'), scopeFor(names, BOTH), 1),
      always: part.get('always').yesOrNo(false),
      times: part.get('times').number(1, 1, 100),
      otherwise: part.get('otherwise').text() || null,
    };
    return action ? [{ ...reaction, action }] : [];
  });
}

export function readMelee(part: Part, actions: readonly ActionRule[], names: Names): MeleeRule | null {
  if (!part.isGiven) return null;
  part.withKeys(['opening', 'attack', 'strikes', 'first', 'says', 'score', 'margin', 'loser']);
  requireMarching(part, ['strikes'], names.marches);
  if (part.get('score').isGiven && part.get('margin').isGiven)
    part.get('score').fault('A melee has either "score" or "margin", and not both.', 'Take one out.');
  const inContact = actions.filter((it): it is AttackRule => it.kind === 'attack' && it.range === 'contact');
  const attack = actionAt(part.get('attack'), inContact, 'attack in contact');
  const melee = {
    about: part.about,
    opening:
      (part.get('opening').isGiven && actionAt(part.get('opening'), inContact, 'attack in contact')) || null,
    byStands: part.get('strikes').oneOf(['as one', 'by stands'] as const) === 'by stands',
    first: formulaAt(part.get('first'), scopeFor(names, BOTH), 0),
    says: sayingAt(part.get('says'), []),
    score: formulaAt(part.get('score'), scopeFor(names, ALONE), 0),
    margin: formulaIfGiven(part.get('margin'), plainScope(names.words, ['lost', 'enemyLost'])),
    loser: part.get('loser').oneOf(names.tests, 'test'),
  };
  return attack ? { ...melee, attack } : null;
}
