// The lines of results, and what each does to a unit.
import type { Path } from '../../engine/file/faults';
import { setting } from '../document/edits';
import { itemsAt, keysAt, valueAt, type Value } from '../document/values';
import {
  amount,
  clause,
  CONDITION,
  flag,
  logged,
  SHORT_TEXT,
  type Clause,
  type List,
  type Place,
} from './form';
import { attacksInContact, kindAt, namesOf, unitsMarch } from './names';
import { lengthsIn, resultPresets } from './presets';

type Who = 'unit' | 'target';

function isAbsent(who: Who, place: Place): boolean {
  return who === 'target' && kindAt(place) !== 'attack';
}

/** An attack that is made in a collision may lead to nothing more. */
function collisionsIn({ root, path }: Place): string[] {
  const leadsOn = (name: string): boolean =>
    itemsAt(root, ['actions', name, 'results']).some((line) =>
      ['unit', 'target'].some((who) =>
        keysAt(root, [...line, who]).some((key) => key === 'takes' || key === 'collides'),
      ),
    );
  return attacksInContact(root).filter(
    (name) => !leadsOn(name) && (path[0] !== 'actions' || path[1] !== name),
  );
}

/** What can happen only to units that march. */
function marchingClauses(who: Who, place: Place, retreats: boolean): Clause[] {
  const The = `The ${who}`;
  const [attacks, formation] = [collisionsIn(place), namesOf('formation', place).at(-1)];
  return [
    clause('turns', '_', `The ${who}’s facing`, flag('turns its back'), {
      offer: `${The} turns its back`,
      starts: true,
      idle: !retreats,
    }),
    clause('veers', 'veers by _ degrees', `${The}’s swerve`, amount(45, 90, -45, -90), {
      offer: `${The} veers as it retreats`,
      starts: 45,
      idle: !retreats,
    }),
    clause(
      'collides',
      'makes the attack _ on whoever it meets',
      `${The}’s attack in a collision`,
      { kind: 'names', of: 'action', one: true, among: attacks },
      {
        offer: `${The} strikes whoever it runs into`,
        starts: attacks[0] ?? '',
        idle: !retreats || attacks.length === 0,
      },
    ),
    clause('balks', '_', `${The}’s charge`, flag('gives up its charge'), {
      offer: `${The} gives up its charge`,
      starts: true,
    }),
    clause('withdraws', 'withdraws _ inches', `${The}’s withdrawal`, amount(2, 3, 6), {
      offer: `${The} withdraws, if there is room`,
      starts: 3,
    }),
    clause(
      'forms',
      'forms _',
      `${The}’s formation`,
      { kind: 'names', of: 'formation', one: true },
      { offer: `${The} changes formation`, starts: formation ?? '', idle: !formation },
    ),
  ].map((it) => ({ ...it, idle: it.idle || !unitsMarch(place.root) }));
}

/** `key` leads from the part to what is done. */
function effectClauses(who: Who, place: Place, key: Path): Clause[] {
  const The = `The ${who}`;
  const [marker, test] = [
    namesOf('marker', place)[0],
    namesOf('test', place).find((name) => place.path[0] !== 'tests' || name !== place.path[1]),
  ];
  const markers = { kind: 'names', of: 'marker', coins: true } as const;
  const at = (name: string): Value => valueAt(place.root, [...place.path, ...key, name]);
  const lost = (name: string, words: string): Clause =>
    clause(
      name,
      at(name) === true ? 'is _' : `is ${words} if _`,
      `When the ${who} is ${words}`,
      { ...CONDITION, besides: { true: words } },
      { offer: `${The} is ${words}`, starts: true },
    );
  return [
    clause('loses', 'loses _', `${The}’s loss`, amount(1, 2, 3), {
      offer: `${The} loses strength`,
      starts: 1,
    }),
    lost('destroyed', 'destroyed'),
    lost('routs', 'routed'),
    clause(
      'retreats',
      `retreats _ ${lengthsIn(place.root, at('retreats'))}`,
      `${The}’s retreat`,
      amount(1, 2, 3),
      {
        offer: `${The} retreats`,
        starts: 1,
      },
    ),
    ...marchingClauses(who, place, at('retreats') !== null),
    ...namesOf('counter', place).map((counter) =>
      clause(
        ['adds', counter],
        `adds _ to its ${counter}`,
        `Added to the ${who}’s ${counter}`,
        amount(1, 2, -1),
        {
          offer: `${The} adds to its ${counter}`,
          starts: 1,
          keyed: true,
        },
      ),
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
      logged('So it goes with {unit}.'),
      clause('cries', 'the table shows _', 'Words over the table', SHORT_TEXT, {
        offer: 'Show a word over the table',
        starts: 'Hurrah!',
        joint: '; ',
      }),
    ],
    lists: () => CHOICES,
  },
  presets: resultPresets,
};
