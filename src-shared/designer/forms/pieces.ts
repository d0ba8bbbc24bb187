// The parts that have no formulas: troops, terrain and markers.
import { keyInWords, nameKey, sentenceCase } from '../../core/words';
import { GAME_LIMITS } from '../../engine/file/limits';
import { FIGURE_NAMES } from '../../engine/shown/figures';
import { MARKER_KINDS } from '../../scene/table/piece';
import { TERRAIN_KINDS } from '../../space/terrain';
import { setting } from '../document/edits';
import { keysAt, textAt, valueAt, type Plain, type Value } from '../document/values';
import { choice, clause, flag, logged, oneOf, yesOrNo, type Clause, type Field, type List } from './form';
import { actionsOfKind, choicesKey, namesOf, tagsOf, unitsMarch } from './names';

export const ANY_NUMBER: Field = {
  kind: 'number',
  min: -GAME_LIMITS.number,
  max: GAME_LIMITS.number,
  fractions: true,
};
export const TAGS = { kind: 'names', of: 'tag', coins: true } as const;

function figuresIn(root: Value): Field {
  const none = valueAt(root, ['looks']) === null ? 'a counter' : 'the game’s looks have it';
  return {
    kind: 'choice',
    choices: [[null, none], ...FIGURE_NAMES.map((name) => [name, name.replaceAll('-', ' ')] as const)],
  };
}

/** The choices that a troop type makes among those of the game's profile. */
function profileClauses(root: Value): Clause[] {
  return keysAt(root, ['profile']).flatMap((field) => {
    const key = choicesKey(root, field);
    if (!key) return [];
    const label = textAt(root, ['profile', field, 'name']) || keyInWords(field);
    const names = { kind: 'names', of: 'tag', among: keysAt(root, ['profile', field, key]) } as const;
    const isNeeded = key === 'one' && valueAt(root, ['profile', field, 'blank']) === null;
    return clause(
      [field],
      `has ${label.toLowerCase()} _`,
      label,
      key === 'one' ? { ...names, one: true } : names,
      {
        ...(!isNeeded && { blank: 'none' }),
      },
    );
  });
}

/** A copy cannot share the id by which lists know the original. */
function copyOf(troop: Value): Plain {
  return troop instanceof Map ? new Map([...troop].filter(([key]) => key !== 'id')) : troop;
}

export const TROOPS: List = {
  key: ['troops'],
  title: 'Troops',
  noun: 'troop type',
  hint: 'Strength is how many losses a unit can take. The other numbers are yours, and mean what your actions make of them.',
  names: 'troop',
  form: {
    clauses: (place) => [
      clause('strength', 'has strength _', 'Strength', { kind: 'number', min: 1, max: GAME_LIMITS.strength }),
      clause(
        'points',
        'costs _ points',
        'Points',
        { ...ANY_NUMBER, min: 0 } as Field,
        valueAt(place.root, ['lists', 'points']) === null ? { usual: 0 } : { blank: 'auto' },
      ),
      ...namesOf('number', place).map((name) =>
        clause([name], `has ${name} _`, sentenceCase(name), ANY_NUMBER, { usual: 0 }),
      ),
      ...profileClauses(place.root),
      clause('figure', 'drawn as _', 'Figure', figuresIn(place.root), { usual: null }),
      clause(
        'tags',
        'and counted as _',
        'Tags',
        { ...TAGS, among: tagsOf(place.root, 'troops') },
        { blank: 'nothing special', joint: ' ' },
      ),
    ],
    others: ['picture', 'id'],
  },
  presets: ({ root }) =>
    keysAt(root, ['troops'])
      .map((name) => ({
        words: `Like ${name}`,
        name: 'New troops',
        value: copyOf(valueAt(root, ['troops', name])),
      }))
      .concat(
        valueAt(root, ['profile']) === null || keysAt(root, ['troops']).length === 0
          ? { words: 'From nothing', name: 'New troops', value: { strength: 3, points: 10 } }
          : [],
      ),
  // So that it is on the table when the game is next tried.
  entails: ({ root }, { name = '' }) =>
    keysAt(root, ['armies'])
      .slice(0, 1)
      .map((army) =>
        valueAt(root, ['armies', army, 'units']) instanceof Map
          ? setting(['armies', army, 'units', name], name)
          : setting(['armies', army, name], 1),
      ),
};

const USUAL_TERRAIN: Readonly<Record<string, Readonly<Record<string, Plain>>>> = {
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

function goingIn(root: Value): Field {
  return choice({
    free: 'is easy to cross',
    double: 'costs double to cross',
    ...(!unitsMarch(root) && { stop: 'stops a unit that enters' }),
    closed: 'cannot be entered',
  });
}

export const TERRAIN: List = {
  key: ['terrain'],
  title: 'Terrain',
  noun: 'kind of terrain',
  hint: 'Only these kinds are laid on your tables. What one counts as, such as cover, is for modifiers to ask about.',
  names: 'terrain',
  form: {
    clauses: (place) => [
      clause('move', '_', 'Going', goingIn(place.root), { usual: 'free' }),
      clause('blocksSight', '_', 'Sight', yesOrNo('blocks sight', 'hides nothing'), { usual: false }),
      clause('tags', 'counts as _', 'What it counts as', TAGS, {
        offer: 'Have it count as something',
        starts: ['cover'],
      }),
      clause('shelters', '_', 'Shelter', flag('counts for those close behind it too'), {
        offer: 'Have it shelter those behind it',
        starts: true,
        idle: !unitsMarch(place.root),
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
      clause('looks', 'is drawn as _', 'Look', oneOf(TERRAIN_KINDS), {
        offer: 'Draw it as another kind',
        starts: 'rough',
      }),
    ],
  },
  presets({ root }) {
    const used = keysAt(root, ['terrain']).map(
      (name) => textAt(root, ['terrain', name, 'looks']) || nameKey(name),
    );
    return Object.entries(USUAL_TERRAIN).flatMap(([name, value]) =>
      used.includes(name)
        ? []
        : [
            {
              words: name,
              name,
              value: unitsMarch(root) && value.move === 'stop' ? { ...value, move: 'double' } : value,
            },
          ],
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
      clause(
        'until',
        'stays on the unit until _',
        'How long it stays',
        choice({ 'it moves': 'it moves', 'it is cleared': 'it is cleared' }),
        {
          offer: 'Take it off when the unit moves',
          starts: 'it moves',
        },
      ),
      clause('looks', 'is drawn as _', 'Look', oneOf([...MARKER_KINDS, 'none']), {
        offer: 'Choose its look',
        starts: 'disrupted',
      }),
      logged('{unit} will feel that.'),
    ],
  },
  presets({ root }) {
    return [
      {
        words: 'One that stops a unit attacking',
        name: 'shaken',
        value: { forbids: actionsOfKind(root, 'attack') },
      },
      {
        words: 'One that stops it moving',
        name: 'pinned',
        value: { forbids: actionsOfKind(root, 'move', 'march') },
      },
      { words: 'One for modifiers to ask about', name: 'tired', value: {} },
    ];
  },
};
