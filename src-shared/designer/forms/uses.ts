// Where a name is used, so that a change to it can carry through.
import { nameKey, sentenceCase } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { setting, type Edit } from '../document/edits';
import { isWithin, itemsAt, keysAt, textAt, valueAt } from '../document/values';
import type { NameKind, Place } from './form';
import { FORMULAS, mentionsAt, NAMED_KEYS, NAMED_VALUES, PROSE, type Mention } from './mentions';
import { namesOf, numbersOnCards, spelled, wordsIn } from './names';
import { allParts, outlineOf, type Part } from './outline';

/** Something that has a name. Its place matters only for a roll, a count or a unit. */
export interface Named extends Place {
  kind: NameKind;
  name: string;
}

/** As a key, as an item of a list, or within a formula, which `renamed` writes again. Its `dependant` is nothing without the name. */
export type Use = { path: Path; title: string; dependant?: Path | null } & (
  { as: 'key' | 'item' } | { as: 'formula'; renamed(to: string): string }
);

const WORDS: readonly NameKind[] = [
  'number',
  'tag',
  'marker',
  'aura',
  'counter',
  'definition',
  'formation',
  'field',
  'quality',
];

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

/** The reaction, the melee or the unit that is nothing without what is named at this place. */
function dependantAt(path: Path): Path | null {
  if (path[0] === 'reactions' && path[2] === 'use') return path.slice(0, 2);
  if (path[0] === 'armies' && path[2] === 'units' && (path[4] ?? 'troop') === 'troop')
    return path.slice(0, 4);
  return path[0] === 'melee' && path[1] === 'attack' ? ['melee'] : null;
}

type Renamer = (formula: string, to: string) => string;

/** For a name that stands first within braces, as in "{hits|hit}". */
function renamerInBraces(name: string): Renamer {
  const pattern = new RegExp(`(?<=\\{)(?:${anyOf([name])})(?=[}|%?])`, 'g');
  return (text, to) => text.replace(pattern, () => to);
}

function usesWithin({ root, path }: Place, title: string, rename: Renamer): Use[] {
  const text = textAt(root, path);
  return rename(text, '') === text ? [] : [{ as: 'formula', path, title, renamed: (to) => rename(text, to) }];
}

function isMeantBy({ kind, name }: Named, text: string): boolean {
  return isWord(kind) ? text === name : nameKey(text) === nameKey(name);
}

function usesIn(part: Part, named: Named, rename: Renamer): Use[] {
  const { root, kind, name } = named;
  const { title, phrases } = part;
  const keyed =
    part.path.length === 2 &&
    ((kind === 'troop' && part.path[0] === 'armies') || (isWord(kind) && part.path[0] === 'troops'));
  const keys = [
    ...(keyed ? keysAt(root, part.path).map((key) => [...part.path, key]) : []),
    ...phrases.flatMap(({ clause, path }) => (clause.keyed && isWord(kind) ? [path] : [])),
  ].filter((path) => isMeantBy(named, String(path.at(-1))));
  const items = phrases.flatMap(({ clause: { field }, path }) =>
    field.kind === 'names' && (field.of === kind || (isWord(field.of) && isWord(kind)))
      ? itemsAt(root, path).filter((item) => nameKey(textAt(root, item)) === nameKey(name))
      : [],
  );
  const sayings = phrases.filter(({ clause: { field } }) => kind === 'roll' && 'saying' in field);
  return [
    ...keys.map((path): Use => ({ as: 'key', path, title })),
    ...items.map((path): Use => ({ as: 'item', path, title, dependant: dependantAt(path) })),
    ...formulasIn(part).flatMap((path) => usesWithin({ root, path }, title, rename)),
    ...sayings.flatMap(({ path }) => usesWithin({ root, path }, title, renamerInBraces(name))),
  ];
}

/** Whether a place outside the forms can mean this thing, and not another of the same name. */
function canMean({ root, path: own, kind, name }: Named, path: Path): boolean {
  const isAt = (at: Path): boolean => nameKey(textAt(root, at)) === nameKey(String(own[1]));
  if (kind === 'unit') return isAt([...path.slice(0, 3), 'army']);
  if (kind === 'roll' || kind === 'count') return isAt([...path.slice(0, 2), 'of']);
  const rules = [...keysAt(root, ['actions']), ...keysAt(root, ['tests'])];
  return !(isWord(kind) && path[2] === 'covers' && rules.includes(name));
}

function usesOutsideForms(named: Named, rename: Renamer): Use[] {
  const { root, kind, name } = named;
  const found = (patterns: readonly string[] = []): (Mention & { title: string })[] =>
    patterns
      .flatMap((pattern) => mentionsAt(root, pattern))
      .filter(({ path }) => canMean(named, path))
      .map((it) => ({
        ...it,
        title: sentenceCase(
          it.path
            .slice(0, 2)
            .filter((step) => typeof step === 'string')
            .join(': '),
        ),
      }));
  const sort = isWord(kind) ? 'word' : kind;
  const within = (patterns: readonly string[], renamer: Renamer): Use[] =>
    found(patterns).flatMap(({ path, title }) => usesWithin({ root, path }, title, renamer));
  return [
    ...found(NAMED_KEYS[sort])
      .filter(({ path }) => isMeantBy(named, String(path.at(-1))))
      .map((it): Use => ({ ...it, as: 'key' })),
    ...found(NAMED_VALUES[sort])
      .filter(({ path }) => isMeantBy(named, textAt(root, path)))
      .map((it): Use => ({ ...it, as: 'item' })),
    ...within(FORMULAS, rename),
    ...within(kind === 'option' ? [PROSE] : [], renamerInBraces(name)),
  ];
}

export function usesOf(named: Named): Use[] {
  const rename = renamerOf(named.name, readingOf(named));
  // An attempt has a roll of its own.
  const isInScope = ({ path }: Part): boolean =>
    (named.kind !== 'roll' && named.kind !== 'count') ||
    (isWithin(path, named.path.slice(0, 2)) && (path[2] === 'attempt') === (named.path[2] === 'attempt'));
  return [
    ...allParts(outlineOf(named.root))
      .filter(isInScope)
      .flatMap((part) => usesIn(part, named, rename)),
    ...usesOutsideForms(named, rename),
  ];
}

/** Writes another name at each use. Keys come last, and from the inside out, since they are on the way to the other uses. */
export function renamingUses(named: Named, to: string): Edit[] {
  const uses = usesOf(named);
  return [
    ...uses.flatMap((use) =>
      use.as === 'key' ? [] : setting(use.path, use.as === 'formula' ? use.renamed(to) : to),
    ),
    ...uses
      .filter(({ as }) => as === 'key')
      .sort((a, b) => b.path.length - a.path.length)
      .map(({ path }): Edit => ({ kind: 'rename', path, to })),
  ];
}
