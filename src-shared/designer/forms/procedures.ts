// Rolls, modifiers and results, and the actions and tests that are made of them.
import { counted, signed } from '../../core/words';
import { GAME_LIMITS } from '../../engine/file/limits';
import { setting } from '../document/edits';
import { itemsAt, valueAt } from '../document/values';
import {
  amount,
  choice,
  clause,
  CONDITION,
  type Clause,
  type Form,
  type FormulaField,
  type List,
  type Place,
} from './form';
import { kindAt, namesOf, rollModifiedAt } from './names';
import { lengthsIn, modifierPresets, resultPresets, rollPresets } from './presets';

export function rollClauses(): Clause[] {
  return [
    clause('dice', 'roll _', 'Number of dice', amount(1, 2, 3, 4, 6), { usual: 1 }),
    clause('sides', '× d_', 'Sides of each die', amount(4, 6, 8, 10, 12, 20, 100), { usual: 6, joint: ' ' }),
    clause('keep', 'keep the highest _', 'Dice kept', amount(1, 2, 3), {
      offer: 'Keep only the highest dice',
      starts: 1,
    }),
    clause('plus', 'add _', 'Added to the roll', amount(1, 2, 3, -1, -2), {
      offer: 'Add something to it',
      starts: 1,
    }),
    clause('need', 'and count the dice that reach _', 'Score needed', amount(2, 3, 4, 5, 6), {
      offer: 'Count the dice that reach a score',
      starts: 4,
      joint: ' ',
    }),
  ];
}

const ROLL: Form = {
  clauses: (place) => [
    ...rollClauses(),
    clause(
      'by',
      'the dice are thrown by _',
      'Who throws',
      choice({ unit: 'the unit', target: 'the target' }),
      {
        offer: 'Say whose hand throws it',
        starts: 'target',
        joint: '; ',
        idle: kindAt(place) !== 'attack',
      },
    ),
  ],
};

function change(inWords: (amount: number) => string): FormulaField {
  return { ...amount(1, 2, -1, -2), signed: inWords };
}

const MORE_DICE = change((it) =>
  it < 0 ? counted(-it, 'die fewer', 'dice fewer') : counted(it, 'more die', 'more dice'),
);

const MODIFIER: Form = {
  clauses(place) {
    const [rolls, subject] = [namesOf('roll', place), ''];
    const isCounted =
      valueAt(place.root, [...place.path.slice(0, 2), 'rolls', rollModifiedAt(place), 'need']) !== null;
    const isFormula = (key: string): boolean => typeof valueAt(place.root, [...place.path, key]) === 'string';
    return [
      clause('name', '_', 'Name of the modifier', { kind: 'text', longest: 2 * GAME_LIMITS.name }),
      clause('when', 'if _', 'When it applies', CONDITION, { unsaid: '_', blank: 'always', joint: ': ' }),
      clause(
        'roll',
        'the roll _',
        'Roll that it changes',
        { kind: 'names', of: 'roll', one: true },
        { ...(rolls.length === 1 && { usual: rolls[0] ?? '' }), subject },
      ),
      clause(
        'need',
        isFormula('need') ? 'adds _ to what it needs' : 'needs _',
        'Change to the score needed',
        change((it) => `${Math.abs(it)} ${it < 0 ? 'less' : 'more'}`),
        { offer: 'Change the score needed', starts: 1, idle: !isCounted },
      ),
      clause('dice', isFormula('dice') ? 'adds _ to its dice' : 'has _', 'Change to the dice', MORE_DICE, {
        offer: 'Add dice, or take some away',
        starts: 1,
      }),
      clause('plus', 'gets _', 'Added to the roll', change(signed), {
        offer: 'Add to the roll, or take from it',
        starts: 1,
      }),
      clause('times', 'is multiplied by _', 'Multiplier', amount(2, 3, 0.5), {
        offer: 'Multiply what it gives',
        starts: 2,
      }),
    ].map((it, at) => (at > 2 ? { ...it, subject, joint: ' ' } : it));
  },
};

function effectClauses(who: 'unit' | 'target', place: Place): Clause[] {
  const The = `The ${who}`;
  const [marker, test] = [
    namesOf('marker', place)[0],
    namesOf('test', place).find((name) => place.path[0] !== 'tests' || name !== place.path[1]),
  ];
  const markers = { kind: 'names', of: 'marker', coins: true } as const;
  const isSure = valueAt(place.root, [...place.path, who, 'destroyed']) === true;
  return [
    clause('loses', 'loses _', `${The}’s loss`, amount(1, 2, 3), {
      offer: `${The} loses strength`,
      starts: 1,
    }),
    clause(
      'destroyed',
      isSure ? 'is _' : 'is destroyed if _',
      `When the ${who} is destroyed`,
      { ...CONDITION, besides: { true: 'destroyed' } },
      { offer: `${The} is destroyed`, starts: true },
    ),
    clause(
      'retreats',
      `retreats _ ${lengthsIn(place.root, valueAt(place.root, [...place.path, who, 'retreats']))}`,
      `${The}’s retreat`,
      amount(1, 2, 3),
      { offer: `${The} retreats`, starts: 1 },
    ),
    clause('gets', 'becomes _', `Markers that the ${who} gets`, markers, {
      offer: `${The} gets a marker`,
      starts: marker ?? 'shaken',
    }),
    clause('clears', 'is no longer _', `Markers that the ${who} loses`, markers, {
      offer: `${The} loses a marker`,
      starts: marker ?? '',
      idle: !marker,
    }),
    clause(
      'takes',
      'takes the test _',
      `Tests that the ${who} takes`,
      { kind: 'names', of: 'test' },
      { offer: `${The} takes a test`, starts: test ?? '', idle: !test },
    ),
  ].map((it) => ({
    ...it,
    key: [who, ...it.key],
    subject: `the ${who}`,
    idle: it.idle || (who === 'target' && kindAt(place) !== 'attack'),
  }));
}

const RESULT: Form = {
  clauses: (place) => [
    clause('when', 'if _', 'When it holds', CONDITION, {
      unsaid: '_',
      blank: place.path[3] ? 'otherwise' : 'always',
    }),
    ...effectClauses('target', place),
    ...effectClauses('unit', place),
  ],
};

const PROCEDURE_LISTS: List[] = [
  {
    key: ['rolls'],
    title: 'Rolls',
    noun: 'roll',
    hint: 'They are made in order, and each can use those before it.',
    names: 'roll',
    ordered: true,
    form: ROLL,
    presets: rollPresets,
    // While there is one roll, modifiers need not name it.
    entails: (place) =>
      itemsAt(place.root, [...place.path, 'modifiers'])
        .filter((path) => valueAt(place.root, [...path, 'roll']) === null)
        .flatMap((path) =>
          namesOf('roll', place)
            .slice(0, 1)
            .map((roll) => setting([...path, 'roll'], roll)),
        ),
  },
  {
    key: ['modifiers'],
    title: 'Modifiers',
    noun: 'modifier',
    hint: 'Each one that applies changes a roll.',
    form: MODIFIER,
    presets: modifierPresets,
  },
  {
    key: ['results'],
    title: 'Results',
    noun: 'result',
    hint: 'The first line that holds is what happens.',
    ordered: true,
    form: RESULT,
    presets: resultPresets,
  },
];

function only(offer: string): Clause {
  return clause('when', 'but only if _', 'When it can be taken', CONDITION, {
    offer,
    starts: 'not unit.moved',
  });
}

export const ACTION: Form = {
  clauses(place) {
    const kind = kindAt(place);
    const at = (key: string): ReturnType<typeof valueAt> => valueAt(place.root, [...place.path, key]);
    const reach =
      at('range') === 'contact'
        ? 'an enemy _'
        : `an enemy in sight, as far off as _ ${lengthsIn(place.root, at('range'))}`;
    return [
      ...(kind === 'move'
        ? [
            clause(
              'distance',
              `the unit moves up to _ ${lengthsIn(place.root, at('distance'))}`,
              'Distance',
              amount(1, 2, 3, 4, 6),
            ),
          ]
        : kind === 'attack'
          ? [
              clause('range', `the unit attacks ${reach}`, 'Range', {
                ...amount(2, 3, 4, 6, 12),
                besides: { contact: 'in contact' },
              }),
            ]
          : []),
      kind === 'self'
        ? clause('when', 'the unit does this to itself, if _', 'When it can be taken', CONDITION, {
            unsaid: 'the unit does this to itself, _',
            blank: 'whenever it likes',
          })
        : only('Allow it only at some times'),
      // The kind is settled by what was added, and is asked for only where the file has it wrong.
      ...(at('kind') === kind && ['move', 'attack', 'self'].includes(kind)
        ? []
        : [
            clause(
              'kind',
              'it is _',
              'Kind of action',
              choice({ move: 'a move', attack: 'an attack', self: 'done to itself' }),
            ),
          ]),
    ];
  },
  lists: (place) => (kindAt(place) === 'move' ? [] : PROCEDURE_LISTS),
  others: ['kind'],
};

export const TEST: Form = {
  clauses: () => [
    clause(
      'at',
      'a unit takes this test _',
      'When it is taken',
      {
        kind: 'choice',
        choices: [
          [null, 'when a result says so'],
          ['activation', 'as it is activated'],
          ['turn-end', 'at the end of each turn'],
        ],
      },
      { usual: null },
    ),
    { ...only('Take it only at some times'), starts: 'unit.lost >= 1' },
  ],
  lists: () => PROCEDURE_LISTS,
  others: ['kind'],
};
