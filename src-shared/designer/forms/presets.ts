// What the menus offer to add. Each works as it stands, in the game as it is.
import { nameKey } from '../../core/words';
import { keysAt, textAt, valueAt, type Value } from '../document/values';
import type { Place, Preset } from './form';
import {
  actionsOfKind,
  attacksInContact,
  kindAt,
  namesOf,
  rollsAt,
  spelled,
  tagsOf,
  unitsMarch,
  wordsIn,
} from './names';

export function isOpenGround(root: Value): boolean {
  return nameKey(textAt(root, ['ground', 'kind'])) === 'open';
}

/** The measure that follows a length. */
export function lengthsIn(root: Value, length: Value = null): string {
  const [one, many] = isOpenGround(root)
    ? ['inch', 'inches']
    : nameKey(textAt(root, ['ground', 'kind'])) === 'hexes'
      ? ['hex', 'hexes']
      : ['square', 'squares'];
  return length === 1 ? one : many;
}

export function lengthFor(place: Place, number: string, cells: number): string | number {
  if (wordsIn(place.root).some(({ name, kinds }) => name === number && kinds[0]?.endsWith('number')))
    return `unit.${number}`;
  return isOpenGround(place.root) ? 3 * cells : cells;
}

/** Only on open ground. */
export function marchPresets(place: Place): Preset[] {
  const value = { kind: 'march', distance: lengthFor(place, 'move', 2) };
  return isOpenGround(place.root) ? [{ words: 'A march, by pivots and advances', name: 'march', value }] : [];
}

export function actionPresets(place: Place): Preset[] {
  const [marker] = namesOf('marker', place);
  const striking = {
    rolls: { hits: { dice: 'unit.strength', need: 5 } },
    results: [{ target: { loses: 'hits' } }],
  };
  const rolls = { heart: { dice: 1 } };
  const all = [
    { words: 'A move', name: 'move', value: { kind: 'move', distance: lengthFor(place, 'move', 2) } },
    { words: 'A fight in contact', name: 'fight', value: { kind: 'attack', range: 'contact', ...striking } },
    {
      words: 'A shot',
      name: 'shoot',
      value: { kind: 'attack', range: lengthFor(place, 'range', 3), ...striking },
    },
    ...attacksInContact(place.root)
      .slice(0, 1)
      .map((then) => ({
        words: 'A charge',
        name: 'charge',
        value: { kind: 'move', distance: lengthFor(place, 'move', 3), ends: 'in contact', then },
      })),
    {
      words: 'Getting into a transport',
      name: 'mount up',
      value: { kind: 'board', when: 'target.carrying < 1' },
    },
    {
      words: 'Something that a unit does to itself',
      name: 'rally',
      value: marker
        ? {
            kind: 'self',
            when: `unit.${spelled(marker)}`,
            rolls,
            results: [{ when: 'heart >= 4', unit: { clears: marker } }],
          }
        : { kind: 'self', rolls, results: [{ when: 'heart >= 4', unit: { retreats: 1 } }] },
    },
  ];
  // Units that march have no other way to move.
  if (unitsMarch(place.root))
    return all.filter(({ value }) => value.kind === 'attack' || value.kind === 'self');
  return [
    ...all,
    ...(actionsOfKind(place.root, 'move', 'board', 'unload').length > 0 ? [] : marchPresets(place)),
  ];
}

export function testPresets(place: Place): Preset[] {
  const morale = {
    rolls: { fear: { dice: 2, plus: 'unit.lost' } },
    results: [{ when: 'fear >= 9', unit: { retreats: 1 } }],
  };
  return [
    { words: 'A test of morale, which a result calls for', name: 'morale', value: morale },
    {
      words: 'A test at the end of each turn',
      name: 'waver',
      value: { at: 'turn-end', when: 'unit.lost >= 1', ...morale },
    },
    ...namesOf('marker', place).map((marker) => ({
      words: `A test to stop being ${marker}`,
      name: 'recover',
      value: {
        at: 'turn-end',
        when: `unit.${spelled(marker)}`,
        rolls: { heart: { dice: 1 } },
        results: [{ when: 'heart >= 4', unit: { clears: marker } }],
      },
    })),
  ];
}

export function rollPresets(place: Place): Preset[] {
  const [last] = namesOf('roll', place).slice(-1);
  return [
    { words: 'Dice that are added up', name: 'score', value: { dice: 2 } },
    { words: 'A handful of dice, counting the hits', name: 'hits', value: { dice: 3, need: 4 } },
    { words: 'One throw, which is passed or failed', name: 'check', value: { test: 4 } },
    ...namesOf('die', place).map((die) => ({
      words: `Dice of the kind “${die}”`,
      name: 'blows',
      value: { dice: 2, die },
    })),
    ...(last && kindAt(place) === 'attack'
      ? [
          {
            words: `A saving throw for each of “${last}”`,
            name: 'saved',
            value: { dice: spelled(last), need: 5, by: 'target' },
          },
        ]
      : []),
  ];
}

export function modifierPresets(place: Place): Preset[] {
  const { root, path } = place;
  const [first] = rollsAt(place);
  if (!first) return [];
  const [roll, isCounted] = [first.name, valueAt(root, [...first.path, 'need']) !== null];
  const [worse, better] = isCounted ? [{ need: 1 }, { dice: 1 }] : [{ plus: -1 }, { plus: 1 }];
  const isAttack = kindAt(place) === 'attack';
  const ofAttacks = [
    ...tagsOf(root, 'terrain').map(
      (tag) => [tag === 'high' ? 'on high ground' : `in ${tag}`, `target.${spelled(tag)}`, worse] as const,
    ),
    ...namesOf('tag', place).map((tag) => [`against ${tag}`, `target.${spelled(tag)}`, better] as const),
    ...(valueAt(root, ['facing']) === true ? [['in the flank', 'flank or rear', better] as const] : []),
    ...(textAt(root, [...path, 'range']) === 'contact'
      ? []
      : [['long range', `distance > ${isOpenGround(root) ? 6 : 2}`, worse] as const]),
  ];
  return [
    ...(isAttack ? ofAttacks : []),
    ...keysAt(root, ['auras']).map((aura) => [aura, `unit.${spelled(aura)}`, better] as const),
    ...keysAt(root, ['markers']).map((marker) => [marker, `unit.${spelled(marker)}`, worse] as const),
    ['on the move', 'unit.moved', worse] as const,
    ['friends beside', 'unit.support >= 1', better] as const,
  ]
    .map(([name, when, change]): Preset => ({ words: name, value: { name, when, roll, ...change } }))
    .concat({ words: 'something else', value: { name: 'a new modifier', roll, ...better } });
}

export function resultPresets(place: Place): Preset[] {
  const [roll] = namesOf('roll', place);
  const isCounted = valueAt(place.root, [...place.path, 'rolls', roll ?? '', 'need']) !== null;
  const isTest = valueAt(place.root, [...place.path, 'rolls', roll ?? '', 'test']) !== null;
  const when = !roll
    ? 'unit.lost >= 1'
    : isTest
      ? `not ${spelled(roll)}.passed`
      : `${spelled(roll)} >= ${isCounted ? 2 : 6}`;
  const who = kindAt(place) === 'attack' ? 'target' : 'unit';
  return [
    { words: `The ${who} loses strength`, value: { when, [who]: { loses: 1 } } },
    { words: `The ${who} retreats`, value: { when, [who]: { retreats: 1 } } },
    { words: `The ${who} is destroyed`, value: { when, [who]: { destroyed: true } } },
  ];
}
