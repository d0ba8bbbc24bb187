// Where a name is used, so that a change to it can carry through.
import { nameKey } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { isWithin, itemsAt, keysAt, textAt, valueAt } from '../document/values';
import type { NameKind, Place } from './form';
import { namesOf, numbersOnCards, spelled, wordsIn } from './names';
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

const WORDS: readonly NameKind[] = ['number', 'tag', 'marker', 'aura'];

export function isWord(kind: NameKind): boolean {
  return WORDS.includes(kind);
}

/** What stands before such a name in a formula, and all the names that can follow that. Null if formulas never read it. */
export function readingOf({
  kind,
  ...place
}: Omit<Named, 'name'>): { prefix: string; names: string[] } | null {
  const { root, path } = place;
  if (isWord(kind)) return { prefix: '(?:unit|target)\\.', names: wordsIn(root).map(({ name }) => name) };
  const names = namesOf(kind, place);
  if (kind === 'card') return { prefix: 'card\\.', names: [...names, ...numbersOnCards(root)] };
  if (kind === 'count') return { prefix: `(?:${anyOf([String(path.at(-3))])})\\.`, names };
  return kind === 'roll' ? { prefix: '', names } : kind === 'option' ? { prefix: 'option\\.', names } : null;
}

export function anyOf(names: readonly string[]): string {
  return names
    .flatMap((it) => [it, spelled(it)])
    .sort((a, b) => b.length - a.length)
    .map((it) => it.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|');
}

/** The names of a formula are found as its reader finds them, the longest first, since one may have a space in it. */
export function renamerOf(
  name: string,
  reading: ReturnType<typeof readingOf>,
): (formula: string, to: string) => string {
  if (!reading) return (formula) => formula;
  const { prefix, names: all } = reading;
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}_.])(${prefix})(${anyOf(all)})(?![\\p{L}\\p{N}_])`, 'gu');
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

export function formulasIn(part: Part): Path[] {
  return [
    ...part.phrases.flatMap(({ clause: { field }, path, value }) =>
      (field.kind === 'amount' || field.kind === 'condition') &&
      !Object.hasOwn(field.besides ?? {}, String(value))
        ? [path]
        : [],
    ),
    ...part.strangers.flatMap((key) =>
      textsWithin({ root: part.root, path: [...part.path, ...key.split('.')] }),
    ),
  ];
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
  const formulas = formulasIn(part).filter((path) => rename(textAt(root, path), '') !== textAt(root, path));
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
  const rename = renamerOf(named.name, readingOf(named));
  // An attempt has a roll of its own.
  const isInScope = ({ path }: Part): boolean =>
    (named.kind !== 'roll' && named.kind !== 'count') ||
    (isWithin(path, named.path.slice(0, 2)) && (path[2] === 'attempt') === (named.path[2] === 'attempt'));
  return allParts(outlineOf(named.root))
    .filter(isInScope)
    .flatMap((part) => usesIn(part, named, rename));
}
