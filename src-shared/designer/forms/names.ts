// What an author has named, read from his file as it stands, so that a fault in it hides nothing.
import { nameKey } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { STANDING_WORDS, type Word } from '../../engine/file/game';
import type { Setting } from '../../engine/file/scope';
import { keysAt, textAt, textsAt, type Value } from '../document/values';
import type { NameKind, Place } from './form';

/** The keys of a troop type that are not the author's own numbers. */
export const TROOP_KEYS = ['strength', 'points', 'figure', 'picture', 'tags'];

const SECTIONS = {
  troop: 'troops',
  terrain: 'terrain',
  marker: 'markers',
  action: 'actions',
  test: 'tests',
  army: 'armies',
};

export function tagsOf(root: Value, section: 'troops' | 'terrain'): string[] {
  return [...new Set(keysAt(root, [section]).flatMap((name) => textsAt(root, [section, name, 'tags'])))];
}

/** A roll's name holds only within its action or test. */
export function namesOf(kind: NameKind, { root, path }: Place): string[] {
  if (kind === 'roll') return keysAt(root, [...path.slice(0, 2), 'rolls']);
  if (kind === 'tag') return tagsOf(root, 'troops');
  if (kind !== 'number') return keysAt(root, [SECTIONS[kind]]);
  const keys = keysAt(root, ['troops']).flatMap((name) => keysAt(root, ['troops', name]));
  return [...new Set(keys)].filter((key) => !TROOP_KEYS.includes(key));
}

export function wordsIn(root: Value): Word[] {
  const own: [Word['kinds'][number], string[]][] = [
    ['number', namesOf('number', { root, path: [] })],
    ['tag', tagsOf(root, 'troops')],
    ['marker', keysAt(root, ['markers'])],
    ['ground', tagsOf(root, 'terrain')],
  ];
  return [...new Set([...STANDING_WORDS, ...own.flatMap(([, names]) => names)])].map((name) => {
    const kinds = own.flatMap(([kind, names]) => (names.includes(name) ? [kind] : []));
    return { name, kinds: kinds.length > 0 ? kinds : ['standing'] };
  });
}

/** The `kind` of the action that a place is in, or "test". */
export function kindAt({ root, path }: Place): string {
  return path[0] === 'tests' ? 'test' : nameKey(textAt(root, [...path.slice(0, 2), 'kind'])) || 'attack';
}

export function orderIn(root: Value): string {
  return nameKey(textAt(root, ['turn', 'order', 'kind']) || textAt(root, ['turn', 'order'])) || 'sides';
}

/** The roll that a modifier changes. It need not say, if there is only one. */
export function rollModifiedAt(place: Place): string {
  const [rolls, named] = [namesOf('roll', place), textAt(place.root, [...place.path, 'roll'])];
  return rolls.find((roll) => nameKey(roll) === nameKey(named)) ?? rolls[0] ?? '';
}

function rollsMadeBy({ root, path }: Place, rolls: readonly string[]): number {
  const [, , list, member] = path;
  if (list === 'results') return rolls.length;
  if (list === 'rolls') return rolls.indexOf(String(member));
  if (list !== 'modifiers') return 0;
  const modifier: Path = path.slice(0, typeof member === 'number' ? 4 : 3);
  return Math.max(0, rolls.indexOf(rollModifiedAt({ root, path: modifier })));
}

/** Who and what a formula at this place can speak of. */
export function settingAt(place: Place, words: readonly Word[] = wordsIn(place.root)): Setting {
  if (place.path[0] === 'turn') {
    const who = orderIn(place.root) === 'test' ? (['unit'] as const) : [];
    return { words, who, rolls: ['roll'], made: Number(place.path.includes('passes')) };
  }
  const rolls = namesOf('roll', place);
  const who = kindAt(place) === 'attack' ? (['unit', 'target'] as const) : (['unit'] as const);
  return { words, who, rolls, made: rollsMadeBy(place, rolls) };
}

/** As it is written in a formula. */
export function spelled(name: string): string {
  return name.replace(/[\s-]+/g, '_');
}
