// Rolls, and the modifiers that change them.
import { counted, signed } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { GAME_LIMITS } from '../../engine/file/limits';
import { setting } from '../document/edits';
import { itemsAt, keysAt, textAt, valueAt } from '../document/values';
import {
  amount,
  choice,
  clause,
  CONDITION,
  flag,
  SHORT_TEXT,
  type Clause,
  type Form,
  type FormulaField,
  type List,
  type Place,
} from './form';
import { kindAt, namesOf, rollModifiedAt } from './names';
import { modifierPresets, rollPresets } from './presets';

function someDice(isCounted: boolean): FormulaField {
  const besides = { ones: '1s', ...(isCounted && { failures: 'failures', successes: 'successes' }) };
  return { ...CONDITION, ofDice: true, picks: [6], besides };
}

/** `key` leads from the part to its roll. */
export function rollClauses({ root, path }: Place, key: Path = []): Clause[] {
  const roll = [...path, ...key];
  const has = (name: string): boolean => valueAt(root, [...roll, name]) !== null;
  const [dice, highest] = [someDice(has('need')), Number(textAt(root, [...roll, 'sides'])) || 6];
  const [isTest, idle] = [has('test'), has('die') || has('test')];
  const isRerolled = itemsAt(root, [...roll.slice(0, roll[2] === 'attempt' ? 3 : 2), 'modifiers']).some(
    (modifier) => valueAt(root, [...modifier, 'reroll']) !== null,
  );
  const faces = [...new Set([...keysAt(root, [...roll, 'faces']), String(highest), '1'])];
  return [
    clause('dice', 'roll _', 'Number of dice', amount(1, 2, 3, 4, 6), { usual: 1 }),
    clause('sides', '× d_', 'Sides of each die', amount(4, 6, 8, 10, 12, 20, 100), {
      usual: 6,
      joint: ' ',
      idle: has('die'),
    }),
    clause(
      'die',
      '× the die _',
      'Kind of die',
      { kind: 'names', of: 'die', one: true },
      { joint: ' ', idle: !has('die') },
    ),
    clause('keep', 'keep the highest _', 'Dice kept', amount(1, 2, 3), {
      offer: 'Keep only the highest dice',
      starts: 1,
      idle: idle || has('counts'),
    }),
    clause('plus', 'add _', 'Added to the roll', amount(1, 2, 3, -1, -2), {
      offer: 'Add something to it',
      starts: 1,
    }),
    clause('need', 'and count the dice that reach _', 'Score needed', amount(2, 3, 4, 5, 6), {
      offer: 'Count the dice that reach a score',
      starts: 4,
      joint: ' ',
      idle,
    }),
    clause(
      'test',
      has('low') ? 'and pass on _' : 'and pass on _ or more',
      'Score to pass',
      amount(2, 3, 4, 5, 6, 7),
      {
        offer: 'Make it one throw, to pass or fail',
        starts: 4,
        joint: ' ',
        idle: isRerolled || ['need', 'keep', 'die', 'reroll', 'explodes', 'faces', 'counts'].some(has),
      },
    ),
    clause('low', '_', 'Which way it passes', flag('or less'), {
      offer: 'Have a low throw pass',
      starts: true,
      joint: ' ',
      idle: !isTest,
    }),
    clause(
      'naturals',
      '_',
      'The best and worst faces',
      flag('the worst face always fails and the best always passes'),
      {
        offer: 'Have the best and worst faces always count',
        starts: true,
        joint: '; ',
        idle: !isTest && !has('need'),
      },
    ),
    clause('reroll', 'reroll _', 'Dice that are rerolled', dice, {
      idle: isTest,
      offer: 'Reroll some dice',
      starts: 'ones',
      joint: '; ',
    }),
    clause('explodes', '_ each bring another die', 'Dice that bring another', dice, {
      idle: isTest,
      offer: 'Have some dice bring another',
      starts: highest,
      joint: '; ',
    }),
    ...faces.map((face) =>
      clause(
        ['faces', face],
        `a ${face} gives _`,
        `What a ${face} gives`,
        { kind: 'number', min: -GAME_LIMITS.sides, max: GAME_LIMITS.sides },
        {
          offer: `Give a ${face} another value`,
          starts: face === '1' ? 0 : has('need') ? 2 : 2 * highest,
          joint: '; ',
          idle,
        },
      ),
    ),
  ].map((it) => ({ ...it, key: [...key, ...it.key] }));
}

const COUNTS: List = {
  key: ['counts'],
  title: 'Counts',
  noun: 'count',
  hint: 'Other things about the roll, for later formulas to read.',
  names: 'count',
  form: {
    clauses: ({ root, path }) => [
      clause(
        [],
        'is the number of _',
        'Dice that are counted',
        someDice(valueAt(root, [...path.slice(0, -2), 'need']) !== null),
      ),
    ],
  },
  presets: ({ root, path }) =>
    ['die', 'keep', 'test'].some((key) => valueAt(root, [...path, key]) !== null)
      ? []
      : [{ words: 'Count some faces apart', name: 'sixes', value: 6 }],
};

const ROLL: Form = {
  clauses: (place) => [
    ...rollClauses(place),
    clause(
      'by',
      'the dice are thrown by _',
      'Who throws',
      choice({ unit: 'the unit', target: 'the target' }),
      { offer: 'Say whose hand throws it', starts: 'target', joint: '; ', idle: kindAt(place) !== 'attack' },
    ),
    clause('when', 'it is made only if _', 'When it is made', CONDITION, {
      offer: 'Make it only at some times',
      starts: 'not unit.moved',
      joint: '; ',
    }),
    clause('as', 'house rules know it as _', 'Shared name', SHORT_TEXT, {
      offer: 'Give it a name that other rolls can share',
      starts: String(place.path.at(-1)),
      joint: '; ',
    }),
  ],
  lists: () => [COUNTS],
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
    const [isCounted = false, isTest = false] = ['need', 'test'].map(
      (key) => valueAt(place.root, [...(rollModifiedAt(place)?.path ?? []), key]) !== null,
    );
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
        { offer: 'Change the score needed', starts: 1, idle: !isCounted && !isTest },
      ),
      clause('dice', isFormula('dice') ? 'adds _ to its dice' : 'has _', 'Change to the dice', MORE_DICE, {
        offer: 'Add dice, or take some away',
        starts: 1,
      }),
      clause('halves', 'keeps _', 'Halving', flag('half of its dice, rounded up'), {
        offer: 'Halve its dice',
        starts: true,
      }),
      clause('plus', 'gets _', 'Added to the roll', change(signed), {
        offer: 'Add to the roll, or take from it',
        starts: 1,
      }),
      clause('times', 'is multiplied by _', 'Multiplier', amount(2, 3, 0.5), {
        offer: 'Multiply what it gives',
        starts: 2,
      }),
      clause('reroll', 'rerolls _', 'Dice that are rerolled', someDice(isCounted), {
        offer: 'Reroll some dice',
        starts: isCounted ? 'failures' : 'ones',
        idle: isTest,
      }),
    ].map((it, at) => (at > 2 ? { ...it, subject, joint: ' ' } : it));
  },
};

export const ROLLS: List = {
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
};

export const MODIFIERS: List = {
  key: ['modifiers'],
  title: 'Modifiers',
  noun: 'modifier',
  hint: 'Each one that applies changes a roll.',
  form: MODIFIER,
  presets: modifierPresets,
};
