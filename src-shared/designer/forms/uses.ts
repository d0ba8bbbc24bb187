// Where a name is used, so that a change to it can carry through.
import { nameKey } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { isWithin, itemsAt, keysAt, textAt, valueAt } from '../document/values';
import type { NameKind, Place } from './form';
import { namesOf, spelled, wordsIn } from './names';
import { allParts, outlineOf, type Part } from './outline';

/** Something that has a name. Its place matters only for a roll. */
export interface Named extends Place {
  kind: NameKind;
  name: string;
}

/** As a key, as an item of a list, or within a formula, which `renamed` writes again. */
export type Use = { path: Path; title: string } & (
  { as: 'key' | 'item' } | { as: 'formula'; renamed(to: string): string }
);

const WORDS: readonly NameKind[] = ['number', 'tag', 'marker'];

export function isWord(kind: NameKind): boolean {
  return WORDS.includes(kind);
}

/** The names of a formula are found as its reader finds them, the longest first, since one may have a space in it. */
function renamerOf({ kind, name, ...place }: Named): (formula: string, to: string) => string {
  const all = kind === 'roll' ? namesOf(kind, place) : wordsIn(place.root).map((word) => word.name);
  const spellings = all
    .flatMap((it) => [it, spelled(it)])
    .sort((a, b) => b.length - a.length)
    .map((it) => it.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const whose = kind === 'roll' ? '' : '(?:unit|target)\\.';
  const pattern = new RegExp(
    `(?<![\\p{L}\\p{N}_.])(${whose})(${spellings.join('|')})(?![\\p{L}\\p{N}_])`,
    'gu',
  );
  return (formula, to) =>
    formula.replace(pattern, (whole, owner: string, found: string) =>
      found === name || (found === spelled(name) && !all.includes(found)) ? owner + spelled(to) : whole,
    );
}

/** Every piece of text within a key that no form knows, since it may well be a formula. */
function textsWithin(place: Place): Path[] {
  const { root, path } = place;
  const value = valueAt(root, path);
  if (typeof value === 'string') return [path];
  const inner = Array.isArray(value) ? itemsAt(root, path) : keysAt(root, path).map((key) => [...path, key]);
  return inner.flatMap((it) => textsWithin({ root, path: it }));
}

function usesIn(part: Part, named: Named, rename: (formula: string, to: string) => string): Use[] {
  const { root, kind, name } = named;
  const { title } = part;
  const isMeant = (text: string): boolean => (isWord(kind) ? text === name : nameKey(text) === nameKey(name));
  const keyed =
    (kind === 'troop' && part.path[0] === 'armies') || (isWord(kind) && part.path[0] === 'troops');
  const keys = keyed ? keysAt(root, part.path).filter(isMeant) : [];
  const items = part.phrases.flatMap(({ clause: { field }, path }) =>
    field.kind === 'names' && (field.of === kind || (isWord(field.of) && isWord(kind)))
      ? itemsAt(root, path).filter((item) => nameKey(textAt(root, item)) === nameKey(name))
      : [],
  );
  const formulas = [
    ...part.phrases.flatMap(({ clause: { field }, path, value }) =>
      (field.kind === 'amount' || field.kind === 'condition') &&
      !Object.hasOwn(field.besides ?? {}, String(value))
        ? [path]
        : [],
    ),
    ...part.strangers.flatMap((key) => textsWithin({ root, path: [...part.path, ...key.split('.')] })),
  ].filter(
    (path) => (kind === 'roll' || isWord(kind)) && rename(textAt(root, path), '') !== textAt(root, path),
  );
  return [
    ...keys.map((key): Use => ({ as: 'key', path: [...part.path, key], title })),
    ...items.map((path): Use => ({ as: 'item', path, title })),
    ...formulas.map((path): Use => ({
      as: 'formula',
      path,
      title,
      renamed: (to) => rename(textAt(root, path), to),
    })),
  ];
}

export function usesOf(named: Named): Use[] {
  const rename = renamerOf(named);
  return allParts(outlineOf(named.root))
    .filter(({ path }) => named.kind !== 'roll' || isWithin(path, named.path.slice(0, 2)))
    .flatMap((part) => usesIn(part, named, rename));
}
