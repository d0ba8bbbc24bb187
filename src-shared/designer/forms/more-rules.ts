// The parts that most games do without: reactions, melees, auras, cards, dice with symbols and options.
import { sentenceCase } from '../../core/words';
import { GAME_LIMITS } from '../../engine/file/limits';
import { textsAt, valueAt } from '../document/values';
import { amount, choice, clause, CONDITION, yesOrNo, type Clause, type List, type Place } from './form';
import { actionsOfKind, attacksInContact, facesKey, namesOf, numbersOnCards } from './names';
import { ANY_NUMBER } from './pieces';
import { lengthFor, lengthsIn } from './presets';

const TRIGGERS = choice({
  move: 'after an enemy has moved',
  charge: 'as it is charged',
  aim: 'before it is attacked',
  attack: 'after it has been attacked',
});

export const REACTIONS: List = {
  key: ['reactions'],
  title: 'Reactions',
  noun: 'reaction',
  hint: 'What a unit may do in the enemy’s turn. That enemy is the target.',
  names: 'reaction',
  form: {
    clauses: ({ root }) => [
      clause('to', 'comes _', 'What it answers', TRIGGERS),
      clause('always', 'the unit _', 'Whether its side is asked', yesOrNo('always uses', 'may use'), {
        usual: false,
        joint: ': ',
      }),
      clause(
        'use',
        '_',
        'Action that it uses',
        { kind: 'names', of: 'action', one: true, among: actionsOfKind(root, 'attack', 'self') },
        { joint: ' ' },
      ),
      clause('when', 'if _', 'When it is open', CONDITION, {
        offer: 'Allow it only at some times',
        starts: 'not unit.moved',
      }),
      clause(
        'times',
        'up to _ times in a turn',
        'Reactions in a turn',
        { kind: 'number', min: 1, max: 100 },
        { offer: 'Allow more than one in a turn', starts: 2 },
      ),
    ],
  },
  presets: ({ root }) => [
    ...actionsOfKind(root, 'attack').map((use) =>
      attacksInContact(root).includes(use)
        ? {
            words: `Strike back with “${use}”`,
            name: 'strike back',
            value: { to: 'attack', use, always: true },
          }
        : { words: `Use “${use}” on an enemy who moves`, name: 'overwatch', value: { to: 'move', use } },
    ),
    ...actionsOfKind(root, 'self').map((use) => ({
      words: `Use “${use}” when charged`,
      name: 'evade',
      value: { to: 'charge', use },
    })),
  ],
};

export const MELEE: List = {
  key: ['melee'],
  title: 'Melees',
  noun: 'melee',
  hint: 'All units that are linked by contact fight as one, at the end of a side’s turn.',
  single: true,
  form: {
    clauses(place) {
      const [test] = namesOf('test', place);
      return [
        clause('attack', 'each unit makes the attack _', 'Attack in a melee', {
          kind: 'names',
          of: 'action',
          one: true,
          among: attacksInContact(place.root),
        }),
        clause('score', 'and adds _ to its side’s score', 'Added to the score', amount(1, 2), {
          offer: 'Add to its side’s score',
          starts: 'unit.charged',
          joint: ' ',
        }),
        clause(
          'loser',
          'the losers take the test _',
          'Test for the losers',
          { kind: 'names', of: 'test', one: true },
          { offer: 'Test the losers', starts: test ?? '', joint: '; ', idle: !test },
        ),
      ];
    },
  },
  presets: ({ root }) =>
    valueAt(root, ['melee']) === null
      ? attacksInContact(root).map((attack) => ({ words: `Fought with “${attack}”`, value: { attack } }))
      : [],
};

export const AURAS: List = {
  key: ['auras'],
  title: 'Auras',
  noun: 'aura',
  hint: 'A state that one unit gives to those near it, for modifiers to ask about.',
  names: 'aura',
  form: {
    clauses: ({ root, path }) => [
      clause('to', 'holds for _', 'Whom it affects', choice({ friends: 'friends', enemies: 'enemies' }), {
        usual: 'friends',
      }),
      clause(
        'within',
        `within _ ${lengthsIn(root, valueAt(root, [...path, 'within']))} of a unit`,
        'Reach',
        amount(1, 2, 3, 6),
        { joint: ' ' },
      ),
      clause('from', 'if _', 'Who has it', CONDITION),
      clause('gives', 'it is worth _', 'What it is worth', amount(1, 2, 3), {
        offer: 'Make it a number',
        starts: 2,
        joint: '; ',
      }),
    ],
  },
  presets: (place) => [
    {
      words: 'A leader’s, for his friends',
      name: 'led',
      value: { from: 'unit.leader', within: lengthFor(place, '', 2) },
    },
    {
      words: 'A terror to the enemy',
      name: 'dread',
      value: { from: 'unit.strength >= 4', within: lengthFor(place, '', 1), to: 'enemies' },
    },
  ],
};

export const CARDS: List = {
  key: ['cards', 'pack'],
  title: 'The pack',
  noun: 'card',
  hint: 'A side plays a card as its turn begins. Any formula can ask which it is, or read its numbers.',
  names: 'card',
  form: {
    clauses: ({ root }) => [
      clause(
        'count',
        'is in the pack _ times',
        'Number in the pack',
        { kind: 'number', min: 1, max: GAME_LIMITS.cards },
        { usual: 1 },
      ),
      ...[...new Set([...numbersOnCards(root), 'units', 'bonus'])].map((name) =>
        clause([name], `has ${name} _`, sentenceCase(name), ANY_NUMBER, {
          offer: `Give it the number “${name}”`,
          starts: 1,
        }),
      ),
      clause('orders', 'and lets a unit act only if _', 'Who may act', CONDITION, {
        offer: 'Let only some units act',
        starts: 'unit.wing < 0',
      }),
    ],
  },
  presets: () => [
    { words: 'A plain card', name: 'Advance', value: { count: 6 } },
    {
      words: 'One that orders only the left wing',
      name: 'Left wing',
      value: { count: 3, orders: 'unit.wing < 0' },
    },
    {
      words: 'One that orders only the right wing',
      name: 'Right wing',
      value: { count: 3, orders: 'unit.wing > 0' },
    },
  ],
};

export const DICE: List = {
  key: ['dice'],
  title: 'Dice with symbols',
  noun: 'die',
  hint: 'Put commas between the faces, and a plus between two symbols on one face. Then add a roll of this kind to an action.',
  names: 'die',
  form: {
    clauses: ({ root, path }) => [
      clause(facesKey(root, path), 'has the faces _', 'Faces', { kind: 'words' }),
    ],
  },
  presets: () => [
    {
      words: 'Hits, flags and blanks',
      name: 'battle',
      value: ['hit', 'hit', ['hit', 'hit'], 'flag', 'blank', 'blank'],
    },
  ],
};

function optionClauses({ root, path }: Place): Clause[] {
  const key = valueAt(root, path) instanceof Map ? ['default'] : [];
  const choices = textsAt(root, [...path, 'choices']);
  const usually = (field: Clause['field']): Clause => clause(key, 'is usually _', 'Usual value', field);
  if (choices.length > 0)
    return [
      usually({ kind: 'choice', choices: choices.map((it) => [it, it]) }),
      clause('choices', 'and can be _', 'Choices', { kind: 'words' }),
    ];
  if (typeof valueAt(root, [...path, ...key]) !== 'number') return [usually(yesOrNo('on', 'off'))];
  const limits = [
    clause('min', 'at least _', 'Least', ANY_NUMBER, { usual: 0 }),
    clause('max', 'and at most _', 'Most', ANY_NUMBER, { usual: 100, joint: ' ' }),
  ];
  return [usually(ANY_NUMBER), ...(key.length > 0 ? limits : [])];
}

export const OPTIONS: List = {
  key: ['options'],
  title: 'Options',
  noun: 'option',
  hint: 'What a scenario or a set of house rules can switch, and any formula can ask about.',
  names: 'option',
  form: { clauses: optionClauses },
  presets: () => [
    { words: 'One that is on or off', name: 'night', value: { default: false } },
    { words: 'A number', name: 'supply', value: { default: 3, min: 1, max: 6 } },
    { words: 'One of several', name: 'weather', value: { default: 'fair', choices: ['fair', 'rain'] } },
  ],
};
