// The parts that most games do without: reactions, melees, auras, counters, definitions, cards, dice with symbols and options.
import { keyInWords, sentenceCase } from '../../core/words';
import { isYesOrNo } from '../../engine/file/game';
import { GAME_LIMITS } from '../../engine/file/limits';
import { textsAt, valueAt } from '../document/values';
import {
  amount,
  choice,
  clause,
  CONDITION,
  flag,
  logged,
  oneOf,
  SHORT_TEXT,
  yesOrNo,
  type Clause,
  type List,
  type Place,
} from './form';
import {
  actionsOfKind,
  attacksInContact,
  facesKey,
  namesOf,
  numbersOnCards,
  unitsMarch,
  wordsIn,
} from './names';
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
    clauses: ({ root, path }) => [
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
      clause('otherwise', 'the button that declines it says _', 'Words for declining', SHORT_TEXT, {
        offer: 'Give the words for declining it',
        starts: 'Stand fast',
        joint: '; ',
        idle: valueAt(root, [...path, 'always']) === true,
      }),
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
  hint: 'All units that are linked by contact fight as one, in their phase or else at the end of a side’s turn.',
  single: true,
  form: {
    clauses(place) {
      const [[test], among] = [namesOf('test', place), attacksInContact(place.root)];
      const has = (key: string): boolean => valueAt(place.root, [...place.path, key]) !== null;
      const attack = { kind: 'names', of: 'action', one: true, among } as const;
      return [
        clause('attack', 'each unit makes the attack _', 'Attack in a melee', attack),
        clause(
          'strikes',
          '_',
          'How a unit strikes',
          choice({ 'as one': 'as one body', 'by stands': 'stand by stand' }),
          {
            usual: 'as one',
            joint: ' ',
            idle: !unitsMarch(place.root),
          },
        ),
        clause('score', 'and adds _ to its side’s score', 'Added to the score', amount(1, 2), {
          offer: 'Add to its side’s score',
          starts: 'unit.charged',
          joint: ' ',
          idle: has('margin'),
        }),
        clause('opening', 'before that, those who can make the attack _', 'Opening attack', attack, {
          offer: 'Open with another attack',
          starts: among.at(-1) ?? '',
          joint: '; ',
        }),
        clause('first', 'a unit strikes first if _', 'Who strikes first', CONDITION, {
          offer: 'Let some strike first',
          starts: 'unit.charged',
          joint: '; ',
        }),
        logged('The first blows fall.', {
          says: 'and the log then says _',
          joint: ', ',
          idle: !has('first'),
        }),
        clause('margin', 'each unit is judged by itself, and is beaten by _', 'Margin of defeat', amount(), {
          offer: 'Judge each unit by itself',
          starts: 'lost - enemyLost',
          joint: '; ',
          idle: has('score'),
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

export const COUNTERS: List = {
  key: ['counters'],
  title: 'Counters',
  noun: 'counter',
  hint: 'A number that each unit has. It begins at 0, results add to it, and any formula can read it.',
  names: 'counter',
  form: {
    clauses: ({ path }) => [
      clause(
        'lasts',
        'is kept _',
        'How long it lasts',
        choice({
          battle: 'for the whole battle',
          turn: 'until the turn ends',
          phase: 'until the phase ends',
        }),
        { usual: 'battle' },
      ),
      clause('called', 'and shows on the unit as _', 'What it shows as', SHORT_TEXT, {
        offer: 'Show it on the unit',
        starts: String(path.at(-1)),
        joint: ' ',
      }),
    ],
  },
  presets: () => [
    { words: 'One that grows all through a battle', name: 'fatigue', value: { called: 'fatigue' } },
    { words: 'One that is cleared each turn', name: 'shock', value: { lasts: 'turn' } },
  ],
};

export const DEFINITIONS: List = {
  key: ['definitions'],
  title: 'Definitions',
  noun: 'definition',
  hint: 'A name for a formula about one unit, so that it is written only once. Each may use those above it.',
  names: 'definition',
  ordered: true,
  form: {
    clauses({ root, path }) {
      const word = wordsIn(root).find(({ name }) => name === path.at(-1));
      const holds = word !== undefined && isYesOrNo(word);
      return [
        clause([], holds ? 'holds if _' : 'is _', 'What it stands for', holds ? CONDITION : amount(1, 2, 3)),
      ];
    },
  },
  presets: () => [
    { words: 'A condition', name: 'battered', value: 'unit.lost >= unit.strength' },
    { words: 'A number', name: 'half', value: 'up(unit.strength / 2)' },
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
  const choices = textsAt(root, [...path, 'choices']);
  const usually = (field: Clause['field']): Clause =>
    clause('default', 'is usually _', 'Usual value', field, { shorthand: true });
  const called = clause('name', 'players see it as _', 'Name for players', SHORT_TEXT, {
    offer: 'Give it a name for players',
    starts: keyInWords(String(path.at(-1))),
    joint: '; ',
  });
  if (choices.length > 0)
    return [usually(oneOf(choices)), clause('choices', 'and can be _', 'Choices', { kind: 'words' }), called];
  const usual = valueAt(root, [...path, 'default']) ?? valueAt(root, path);
  if (typeof usual !== 'number') return [usually(yesOrNo('on', 'off')), called];
  return [
    usually(ANY_NUMBER),
    clause('min', 'at least _', 'Least', ANY_NUMBER, { usual: Math.min(0, usual) }),
    clause('max', 'and at most _', 'Most', ANY_NUMBER, { usual: Math.max(100, usual), joint: ' ' }),
    clause('whole', '_', 'Fractions', flag('in whole numbers'), {
      offer: 'Allow only whole numbers',
      starts: true,
      idle: !Number.isInteger(usual),
    }),
    called,
  ];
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
