// What each control of a form does to the file.
import type { Path } from '../../engine/file/faults';
import { edited, removing, setting, type Edit } from '../document/edits';
import {
  asValue,
  contentsOf,
  isWithin,
  itemsAt,
  keysAt,
  parsed,
  textAt,
  textsAt,
  valueAt,
  type Plain,
  type Value,
} from '../document/values';
import type { Clause, Preset } from './form';
import { namesOf } from './names';
import { checkedName, freeId, freeName } from './naming';
import { valueFor, type Group, type Part } from './outline';
import { FILE_ORDER } from './pages';
import { usesOf, type Named } from './uses';

function rootOf(text: string): Value {
  return contentsOf(parsed(text));
}

function isEmpty(value: Value): boolean {
  return value instanceof Map ? value.size === 0 : Array.isArray(value) && value.length === 0;
}

/** Takes a value out, and whatever that leaves empty below `floor`. */
function cleared(text: string, path: Path, floor: number): string {
  const rest = edited(text, [removing(path)]);
  const outer = path.slice(0, -1);
  return outer.length > floor && isEmpty(valueAt(rootOf(rest), outer)) ? cleared(rest, outer, floor) : rest;
}

/** Where a key that is new to the part goes among the others. */
function orderIn(part: Pick<Part, 'form' | 'root' | 'path'>): Path {
  const keys = [...part.form.clauses(part), ...(part.form.lists?.(part) ?? [])].flatMap(({ key }) => key);
  return [...new Set(part.path.length === 0 ? [...FILE_ORDER, ...keys] : keys)];
}

/** A choice may make some clauses idle, which go, and others needed, which come with something to start from. */
function settled(text: string, part: Part): string {
  const place = { root: rootOf(text), path: part.path };
  const wasIdle = new Set(part.form.clauses(part).flatMap(({ key, idle }) => (idle ? key.join() : [])));
  return part.form.clauses(place).reduce((sofar, it) => {
    const [path, isGiven] = [[...part.path, ...it.key], valueFor(it, place) !== null];
    if (Boolean(it.idle) === wasIdle.has(it.key.join())) return sofar;
    if (it.idle) return isGiven ? cleared(sofar, path, part.path.length) : sofar;
    return isGiven || it.offer || it.starts === undefined ? sofar : edited(sofar, [setting(path, it.starts)]);
  }, text);
}

/** Markers that are named for the first time are added to the game. */
function coining(part: Part, { field }: Clause, value: Plain): Edit[] {
  if (field.kind !== 'names' || field.of !== 'marker') return [];
  const known = [...namesOf('marker', part), ...part.phrases.flatMap((it) => textsAt(it.value, []))];
  return textsAt(asValue(value), [])
    .filter((name) => !known.includes(name))
    .map((name) => setting(['markers', name], {}, FILE_ORDER));
}

/** Null, or an empty list, takes the value out. */
export function withClause(text: string, part: Part, clause: Clause, value: Plain): string {
  const path = [...part.path, ...clause.key];
  if (clause.key.length > 0 && (value === null || isEmpty(asValue(value))))
    return cleared(text, path, part.path.length);
  const edits = [...(clause.entails?.(part, value) ?? []), ...coining(part, clause, value)];
  const changed = edited(text, [...edits, setting(path, value, orderIn(part))]);
  return clause.field.kind === 'choice' ? settled(changed, part) : changed;
}

/** For a game that nothing knows by its id yet, which therefore follows its name unless the author has chosen another. */
export function withGameName(text: string, name: string, takenIds: readonly string[]): string {
  const root = rootOf(text);
  const follows = textAt(root, ['id']).startsWith(freeId(textAt(root, ['name']), []));
  return edited(text, [
    setting(['name'], name, FILE_ORDER),
    ...(follows ? [setting(['id'], freeId(name, takenIds))] : []),
  ]);
}

/** The author's own prose on a part, or on the game. */
export function withNote(text: string, path: Path, note: string): string {
  const at = [...path, 'about'];
  return edited(text, [
    note.trim() ? setting(at, note.trim(), path.length > 0 ? [] : FILE_ORDER) : removing(at),
  ]);
}

/** Adds a part, and says where it is. One that has a `when` goes above a last line that always holds. */
export function withPart(
  text: string,
  { list, owner, path, parts }: Group,
  preset: Preset,
): { text: string; path: Path } {
  const { root } = owner;
  const name = list.names && freeName(list.names, { root, path: [...path, ''] }, preset.name ?? list.noun);
  const entailed = list.entails?.(owner, { ...preset, ...(name && { name }) }) ?? [];
  const order = owner.path.length === 0 ? FILE_ORDER : ['attempt', 'rolls', 'modifiers', 'results'];
  if (list.single) return { text: edited(text, [...entailed, setting(path, preset.value, order)]), path };
  if (name)
    return {
      text: edited(text, [...entailed, setting([...path, name], preset.value, order)]),
      path: [...path, name],
    };
  const held = valueAt(root, path);
  const brackets = held === null || Array.isArray(held) ? [] : [setting(path, [held])];
  const last = parts.at(-1);
  const rises =
    list.noun === 'result' && last !== undefined && valueAt(root, [...last.path, 'when']) === null;
  const at = [...path, parts.length - Number(rises)];
  const edits = [...entailed, ...brackets, setting([...path, parts.length], preset.value, order)];
  return { text: edited(text, rises ? [...edits, { kind: 'lower', path: at }] : edits), path: at };
}

/** Swaps a part with the next. */
export function withPartLowered(text: string, { path }: Part): string {
  return edited(text, [{ kind: 'lower', path }]);
}

/** Every troop type gets the number. */
export function withNumber(text: string, typed: string): string {
  const root = rootOf(text);
  const name = checkedName('number', { root, path: [] }, typed);
  return edited(
    text,
    keysAt(root, ['troops']).map((troop) => setting(['troops', troop, name], 0, [name, 'tags', 'about'])),
  );
}

/** The parts that use something, other than itself and, for a number, the troops that have it. */
export function usersOf(named: Named): { lists: string[]; formulas: string[] } {
  const uses = usesOf(named).filter(
    ({ path, as }) => !isWithin(path, named.path) && !(named.kind === 'number' && as === 'key'),
  );
  const titles = (inFormula: boolean): string[] => [
    ...new Set(uses.filter(({ as }) => (as === 'formula') === inFormula).map(({ title }) => title)),
  ];
  return { lists: titles(false), formulas: titles(true) };
}

/** Takes the name out of every list. Formulas that read it are left to be faults, since only the author can mend them. */
export function withoutUses(text: string, named: Named): string {
  const { root } = named;
  return usesOf(named)
    .filter(({ as, path }) => as !== 'formula' && path.at(-1) !== 'roll')
    .reverse()
    .reduce((sofar, { path }) => {
      const isOnlyItem = typeof path.at(-1) === 'number' && itemsAt(root, path.slice(0, -1)).length === 1;
      return isOnlyItem && path[0] === 'turn'
        ? cleared(sofar, path, 1)
        : edited(sofar, [removing(isOnlyItem ? path.slice(0, -1) : path)]);
    }, text);
}

export function withoutPart(text: string, { list, owner, parts }: Group, part: Part): string {
  const rest =
    list.names && part.name !== null
      ? withoutUses(text, { ...part, kind: list.names, name: part.name })
      : text;
  // A hand means nothing without a pack.
  if (list.names === 'card' && parts.length === 1) return edited(rest, [removing(['cards'])]);
  return cleared(rest, part.path, owner.path.length + list.key.length - 1);
}
