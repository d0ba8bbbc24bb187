// The lines of results, and what each does to a unit.
import type { Path } from '../../engine/file/faults';
import { setting } from '../document/edits';
import { keysAt, valueAt } from '../document/values';
import { amount, clause, CONDITION, type Clause, type List, type Place } from './form';
import { kindAt, namesOf } from './names';
import { lengthsIn, resultPresets } from './presets';

type Who = 'unit' | 'target';

function isAbsent(who: Who, place: Place): boolean {
  return who === 'target' && kindAt(place) !== 'attack';
}

/** `key` leads from the part to what is done. */
function effectClauses(who: Who, place: Place, key: Path): Clause[] {
  const The = `The ${who}`;
  const [marker, test] = [
    namesOf('marker', place)[0],
    namesOf('test', place).find((name) => place.path[0] !== 'tests' || name !== place.path[1]),
  ];
  const markers = { kind: 'names', of: 'marker', coins: true } as const;
  const isSure = valueAt(place.root, [...place.path, ...key, 'destroyed']) === true;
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
      `retreats _ ${lengthsIn(place.root, valueAt(place.root, [...place.path, ...key, 'retreats']))}`,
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
    key: [...key, ...it.key],
    subject: `the ${who}`,
    idle: it.idle || isAbsent(who, place),
  }));
}

function choicesOf(who: Who): List {
  const key = [who, 'chooses'];
  const countAt = ({ root, path }: Place): number => keysAt(root, [...path, ...key]).length;
  return {
    key,
    title: `The ${who}’s side chooses one`,
    noun: 'choice',
    hint: 'It chooses once the rest of the line is done.',
    names: 'choice',
    form: { clauses: (place) => effectClauses(who, place, []) },
    presets: (place) =>
      isAbsent(who, place)
        ? []
        : [
            {
              words: `The ${who} has ${countAt(place) > 0 ? 'another' : 'a'} choice`,
              name: 'give ground',
              value: { retreats: 1 },
            },
          ],
    // A choice is between two things at least.
    entails: (place) => (countAt(place) > 0 ? [] : [setting([...place.path, ...key, 'stand'], { loses: 1 })]),
  };
}

const CHOICES = [choicesOf('target'), choicesOf('unit')];

export const RESULTS: List = {
  key: ['results'],
  title: 'Results',
  noun: 'result',
  hint: 'The first line that holds is what happens.',
  ordered: true,
  form: {
    clauses: (place) => [
      clause('when', 'if _', 'When it holds', CONDITION, {
        unsaid: '_',
        blank: place.path[3] ? 'otherwise' : 'always',
      }),
      ...effectClauses('target', place, ['target']),
      ...effectClauses('unit', place, ['unit']),
    ],
    lists: () => CHOICES,
  },
  presets: resultPresets,
};
