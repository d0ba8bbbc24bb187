// What a game says of army lists: the fields of a profile, qualities, leaders, points and limits.
import { keyInWords } from '../../core/words';
import { GAME_LIMITS } from '../../engine/file/limits';
import { MOST_RANK, USUAL_QUALITIES } from '../../engine/file/read-lists';
import { setting } from '../document/edits';
import { keysAt, textAt, valueAt } from '../document/values';
import {
  amount,
  clause,
  CONDITION,
  flag,
  SAYING,
  sentence,
  SHORT_TEXT,
  type Clause,
  type Field,
  type Form,
  type List,
  type Place,
} from './form';
import { choicesKey, namesOf, wordsIn } from './names';
import { TAGS } from './pieces';

const SENTENCE: Field = { kind: 'text', longest: GAME_LIMITS.saying };
const WHOLE: Field = { kind: 'number', min: -GAME_LIMITS.number, max: GAME_LIMITS.number };

/** Each choice may bring any of the numbers that the others of its field do. */
function choiceClauses(place: Place): Clause[] {
  const { root, path } = place;
  const [field, choices] = [path.slice(0, -1), keysAt(root, path.slice(0, -1))];
  const numbers = new Set(
    choices.flatMap((name) => keysAt(root, [...field, name])).filter((key) => key !== 'tags'),
  );
  return [
    ...[...numbers].map((name) =>
      clause([name], `${name} _`, keyInWords(name), amount(1, 2, 3), {
        offer: `Give it the number “${name}”`,
        starts: 1,
        keyed: true,
        subject: 'has',
      }),
    ),
    clause(
      'tags',
      'counts as _',
      'Tags',
      { ...TAGS, among: namesOf('tag', place).filter((it) => !choices.includes(it)) },
      { blank: 'only itself', joint: '; ' },
    ),
  ];
}

function choicesUnder(key: 'one' | 'several'): List {
  return {
    key: [key],
    title: 'Choices',
    noun: 'choice',
    hint: 'Each is a tag of the troops who have it.',
    names: 'tag',
    form: { clauses: choiceClauses },
    presets: () => [{ words: 'Add a choice', name: 'new kind', value: {} }],
  };
}

const CHOICES = { one: choicesUnder('one'), several: choicesUnder('several') };

function fieldClauses({ root, path }: Place): Clause[] {
  const field = String(path.at(-1));
  const key = choicesKey(root, field);
  const called = clause(
    'name',
    `is ${key === 'one' ? 'a choice of one' : key ? 'a choice of several' : 'a number'}, shown as _`,
    'Name in an army list',
    SHORT_TEXT,
    {
      usual: keyInWords(field),
    },
  );
  if (key)
    return [
      called,
      clause('blank', 'a unit may have none, which is shown as _', 'Words for no choice', SHORT_TEXT, {
        offer: 'Let a unit have none',
        starts: 'None',
        joint: '; ',
        idle: key !== 'one',
      }),
    ];
  const isStrength = valueAt(root, [...path, 'isStrength']) === true;
  return [
    called,
    clause('min', 'from _', 'Least', WHOLE, { usual: Number(isStrength) }),
    clause('max', 'to _', 'Most', WHOLE, { usual: 20, joint: ' ' }),
    clause('suffix', 'with _ after it', 'Sign after it', SHORT_TEXT, {
      offer: 'Put a sign after it',
      starts: '+',
    }),
    clause('isStrength', 'it is _', 'Whether it is the strength', flag('the unit’s full strength'), {
      joint: '; ',
      idle: true,
    }),
  ];
}

export const PROFILE: List = {
  key: ['profile'],
  title: 'Profile',
  noun: 'field',
  hint: 'With a profile, any unit of an army may have these for itself, and a troop type is only where it starts from.',
  names: 'field',
  ordered: true,
  form: {
    clauses: fieldClauses,
    lists({ root, path }) {
      const key = choicesKey(root, String(path.at(-1)));
      return key ? [CHOICES[key]] : [];
    },
  },
  presets({ root }) {
    const free = (...names: string[]): string[] =>
      names.filter((it) => !wordsIn(root).some(({ name }) => name === it));
    const choices = (...names: string[]): Map<string, Record<string, never>> =>
      new Map(names.map((it) => [it, {}]));
    const [arms, skills] = [free('shields', 'mail', 'plate'), free('stubborn', 'wild', 'drilled')];
    return [
      { words: 'A number', name: 'rating', value: { min: 1, max: 6 } },
      ...(arms.length > 0
        ? [{ words: 'A choice of one', name: 'armour', value: { blank: 'None', one: choices(...arms) } }]
        : []),
      ...(skills.length > 0
        ? [{ words: 'A choice of several', name: 'skills', value: { several: choices(...skills) } }]
        : []),
    ];
  },
  // Every troop type needs each of the numbers.
  entails: ({ root }, { name = '', value }) =>
    'min' in Object(value)
      ? keysAt(root, ['troops']).map((troop) => setting(['troops', troop, name], 1))
      : [],
};

export const LIMITS: List = {
  key: ['lists', 'limits'],
  title: 'Limits',
  noun: 'limit',
  hint: 'They warn, and forbid nothing. Each number or tag is summed over the army, and “units” is how many it has.',
  form: {
    clauses: () => [
      clause('when', 'if _', 'When it warns', { ...CONDITION, ofArmy: true }),
      clause('says', 'the warning is _', 'Warning', SENTENCE),
    ],
  },
  presets: () => [
    { words: 'The size of an army', value: { when: 'units > 12', says: 'An army has at most 12 units.' } },
  ],
};

function leaderClauses({ root }: Place): Clause[] {
  const number = textAt(root, ['lists', 'leaders', 'number']) || 'rank';
  const rank: Field = { kind: 'number', min: 0, max: MOST_RANK };
  return [
    clause('title', 'a leader is called _', 'Title of a leader', SHORT_TEXT, { usual: 'Leader' }),
    clause('newName', 'a new one is named _', 'Name of a new leader', SHORT_TEXT, {
      offer: 'Name a new leader otherwise',
      starts: 'Captain',
      joint: '; ',
    }),
    clause('name', 'his number is shown as _', 'Name of his number', SHORT_TEXT, {
      usual: keyInWords(number),
      joint: '; ',
    }),
    clause('min', 'and goes from _', 'Least number of a leader', rank, { usual: 1, joint: ' ' }),
    clause('max', 'to _', 'Greatest number of a leader', rank, { usual: 9, joint: ' ' }),
    clause('says', 'a card has it as _', 'His number on a card', SAYING, {
      offer: 'Say how a card shows his number',
      starts: 'Rank {number}',
      joint: '; ',
    }),
  ].map((it) => ({ ...it, key: ['lists', 'leaders', ...it.key] }));
}

export const LIST_RULES: Form[] = [
  sentence(() => [
    clause('lists.points', 'a unit whose troop type has no points costs _', 'Points of a unit', amount(), {
      blank: 'nothing',
    }),
  ]),
  sentence(() => [
    clause(
      'lists.qualities',
      'from the lowest up, the qualities are _',
      'Qualities',
      { kind: 'words' },
      { blank: USUAL_QUALITIES.join(', ') },
    ),
    clause('lists.qualityHint', 'the army builder explains them with _', 'Words on quality', SENTENCE, {
      offer: 'Explain them in the army builder',
      starts: 'How good the troops are.',
      joint: '; ',
    }),
  ]),
  sentence(leaderClauses),
  sentence(() => [
    clause(
      'lists.strength',
      'the file of an army has a unit’s strength under _',
      'Key for strength',
      SHORT_TEXT,
      { usual: 'strength' },
    ),
    clause('lists.leaders.number', 'and a leader’s number under _', 'Key for a leader’s number', SHORT_TEXT, {
      usual: 'rank',
    }),
  ]),
];
