// The parts that have no formulas: troops, terrain, markers and armies.
import { nameKey, sentenceCase } from '../../core/words';
import { GAME_LIMITS } from '../../engine/file/limits';
import { FIGURE_NAMES } from '../../engine/shown/figures';
import { MOST } from '../../kit/scenario';
import { TERRAIN_KINDS } from '../../space/terrain';
import { setting } from '../document/edits';
import { keysAt, textAt, valueAt, type Plain } from '../document/values';
import { choice, clause, yesOrNo, type Field, type List } from './form';
import { actionsOfKind, namesOf } from './names';

export const ANY_NUMBER: Field = {
  kind: 'number',
  min: -GAME_LIMITS.number,
  max: GAME_LIMITS.number,
  fractions: true,
};
const TAGS: Field = { kind: 'names', of: 'tag', coins: true };
const FIGURES: Field = {
  kind: 'choice',
  choices: [[null, 'a counter'], ...FIGURE_NAMES.map((name) => [name, name.replaceAll('-', ' ')] as const)],
};

export const TROOPS: List = {
  key: ['troops'],
  title: 'Troops',
  noun: 'troop type',
  hint: 'Strength is how many losses a unit can take. The other numbers are yours, and mean what your actions make of them.',
  names: 'troop',
  form: {
    clauses: (place) => [
      clause('strength', 'has strength _', 'Strength', { kind: 'number', min: 1, max: GAME_LIMITS.strength }),
      clause('points', 'costs _ points', 'Points', { ...ANY_NUMBER, min: 0 } as Field, { usual: 0 }),
      ...namesOf('number', place).map((name) =>
        clause([name], `has ${name} _`, sentenceCase(name), ANY_NUMBER, { usual: 0 }),
      ),
      clause('figure', 'drawn as _', 'Figure', FIGURES, { usual: null }),
      clause('tags', 'and counted as _', 'Tags', TAGS, { blank: 'nothing special', joint: ' ' }),
    ],
    others: ['picture'],
  },
  presets: ({ root }) =>
    keysAt(root, ['troops'])
      .map((name) => ({
        words: `Like ${name}`,
        name: 'New troops',
        value: valueAt(root, ['troops', name]) as Plain,
      }))
      .concat({ words: 'From nothing', name: 'New troops', value: { strength: 3, points: 10 } }),
  // So that it is on the table when the game is next tried.
  entails: ({ root }, { name = '' }) =>
    keysAt(root, ['armies'])
      .slice(0, 1)
      .map((army) => setting(['armies', army, name], 1)),
};

const USUAL_TERRAIN: Readonly<Record<string, Plain>> = {
  wood: { move: 'double', blocksSight: true, tags: ['cover'] },
  hill: { blocksSight: true, tags: ['high'] },
  rough: { move: 'double' },
  marsh: { move: 'stop' },
  building: { move: 'stop', blocksSight: true, tags: ['cover'] },
  ruin: { move: 'double', tags: ['cover'] },
  wall: { move: 'double', tags: ['cover'] },
  river: { move: 'closed' },
  ford: { move: 'double' },
  bridge: {},
  road: {},
};

const GOING = choice({
  free: 'is easy to cross',
  double: 'costs double to cross',
  stop: 'stops a unit that enters',
  closed: 'cannot be entered',
});

export const TERRAIN: List = {
  key: ['terrain'],
  title: 'Terrain',
  noun: 'kind of terrain',
  hint: 'Only these kinds are laid on your tables. What one counts as, such as cover, is for modifiers to ask about.',
  names: 'terrain',
  form: {
    clauses: (place) => [
      clause('move', '_', 'Going', GOING, { usual: 'free' }),
      clause('blocksSight', '_', 'Sight', yesOrNo('blocks sight', 'hides nothing'), { usual: false }),
      clause('tags', 'counts as _', 'What it counts as', TAGS, {
        offer: 'Have it count as something',
        starts: ['cover'],
      }),
      clause(
        'closedTo',
        'is closed to _',
        'Troops that cannot enter',
        { kind: 'names', of: 'tag' },
        {
          offer: 'Close it to some troops',
          starts: namesOf('tag', place).slice(0, 1),
          idle: namesOf('tag', place).length === 0,
        },
      ),
      clause(
        'looks',
        'is drawn as _',
        'Look',
        choice(Object.fromEntries(TERRAIN_KINDS.map((kind) => [kind, kind]))),
        { offer: 'Draw it as another kind', starts: 'rough' },
      ),
    ],
  },
  presets({ root }) {
    const used = keysAt(root, ['terrain']).map(
      (name) => textAt(root, ['terrain', name, 'looks']) || nameKey(name),
    );
    return Object.entries(USUAL_TERRAIN).flatMap(([name, value]) =>
      used.includes(name) ? [] : [{ words: name, name, value }],
    );
  },
};

export const MARKERS: List = {
  key: ['markers'],
  title: 'Markers',
  noun: 'marker',
  hint: 'A marker is a state that a unit is in, such as shaken. One result puts it on, and it stays until another takes it off.',
  names: 'marker',
  form: {
    clauses: () => [
      clause(
        'forbids',
        'forbids _',
        'Actions that it forbids',
        { kind: 'names', of: 'action' },
        { blank: 'nothing' },
      ),
    ],
  },
  presets({ root }) {
    return [
      {
        words: 'One that stops a unit attacking',
        name: 'shaken',
        value: { forbids: actionsOfKind(root, 'attack') },
      },
      { words: 'One that stops it moving', name: 'pinned', value: { forbids: actionsOfKind(root, 'move') } },
      { words: 'One for modifiers to ask about', name: 'tired', value: {} },
    ];
  },
};

export const ARMIES: List = {
  key: ['armies'],
  title: 'Armies',
  noun: 'army',
  hint: 'When you try the game you have the first army, against the second or else against its like.',
  names: 'army',
  ordered: true,
  form: {
    clauses(place) {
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
  ],
};
