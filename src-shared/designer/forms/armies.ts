// Armies, which either count their units or name them.
import { nameKey } from '../../core/words';
import { GAME_LIMITS } from '../../engine/file/limits';
import { MOST } from '../../kit/scenario';
import { EMBLEMS } from '../../scene/emblems';
import { keysAt, valueAt } from '../document/values';
import { clause, oneOf, SHORT_TEXT, type Clause, type List, type Place } from './form';
import { namesOf } from './names';

function namesItsUnits({ root, path }: Place): boolean {
  return valueAt(root, [...path, 'units']) instanceof Map;
}

const UNITS: List = {
  key: ['units'],
  title: 'Units',
  noun: 'unit',
  hint: 'Each has a name of its own.',
  names: 'unit',
  form: {
    clauses: (place) => [
      clause('troop', '_', 'Troop type', { kind: 'names', of: 'troop', one: true }, { shorthand: true }),
      clause(
        'quality',
        '_',
        'Quality',
        { kind: 'names', of: 'quality', one: true },
        {
          offer: 'Give it a quality',
          starts: namesOf('quality', place).at(-1) ?? '',
        },
      ),
      clause(
        'strength',
        'at strength _',
        'Strength',
        { kind: 'number', min: 1, max: GAME_LIMITS.strength },
        {
          offer: 'Bring it below full strength',
          starts: 1,
        },
      ),
      clause('leader', 'led by _', 'Leader', SHORT_TEXT, {
        offer: 'Give it a leader',
        starts: 'The captain',
      }),
    ],
  },
  presets: (place) =>
    namesOf('troop', place).map((troop) => ({ words: `A unit of ${troop}`, name: troop, value: troop })),
};

const LIVERY: Clause[] = [
  clause(
    'colour',
    'its colour is _',
    'Colour',
    { kind: 'text', longest: 7 },
    { offer: 'Choose its colour', starts: '#1f5fd0' },
  ),
  clause('emblem', 'its emblem is the _', 'Emblem', oneOf(EMBLEMS), {
    offer: 'Choose its emblem',
    starts: EMBLEMS[0],
  }),
];

export const ARMIES: List = {
  key: ['armies'],
  title: 'Armies',
  noun: 'army',
  hint: 'Unless the game has scenarios, you try it with the first army, against the second or else its like.',
  names: 'army',
  ordered: true,
  form: {
    lists: (place) => (namesItsUnits(place) ? [UNITS] : []),
    clauses(place) {
      if (namesItsUnits(place)) return LIVERY;
      const listed = keysAt(place.root, place.path);
      const others = namesOf('troop', place).filter(
        (name) => !listed.some((it) => nameKey(it) === nameKey(name)),
      );
      return [...listed, ...others].map((name) =>
        clause(
          [name],
          `_ × ${name}`,
          `Units of ${name}`,
          { kind: 'number', min: 0, max: MOST.units },
          { offer: name, starts: 1 },
        ),
      );
    },
  },
  presets: (place) => [
    ...keysAt(place.root, ['armies']).map((name) => ({
      words: `Like ${name}`,
      name: 'New army',
      value: valueAt(place.root, ['armies', name]),
    })),
    {
      words: 'One unit of each type',
      name: 'New army',
      value: new Map(namesOf('troop', place).map((name) => [name, 1])),
    },
    {
      words: 'One whose units have names',
      name: 'New army',
      value: { units: new Map(namesOf('troop', place).map((name) => [name, name])) },
    },
  ],
};
