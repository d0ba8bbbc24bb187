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
import { actionsOfKind, kindAt, namesOf } from './names';
import { checkedName, freeId, freeName } from './naming';
import { pathFor, valueFor, type Group, type Part } from './outline';
import { FILE_ORDER } from './pages';
import { marchPresets } from './presets';
import { rewording } from './rewording';
import { renamingUses, usesOf, type Named, type Use } from './uses';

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

/** A shorthand is written out before anything is put beside it. */
function writingOut(part: Part): Edit[] {
  return part.phrases.flatMap(({ clause, path, value }) =>
    path.length < part.path.length + clause.key.length
      ? setting(path, { [String(clause.key.at(-1))]: value })
      : [],
  );
}

/** Lessons know a phase by its name. */
function followingPhase(part: Part, { key }: Clause, value: Plain): Edit[] {
  const phase = phaseNamedAt(part);
  return phase && key[0] === 'name' && typeof value === 'string' ? renamingUses(phase, value) : [];
}

function phaseNamedAt({ root, path }: Part): Named | null {
  const name = path[0] === 'turn' ? textAt(root, [...path, 'name']) : '';
  return name ? { root, path, kind: 'phase', name } : null;
}

/** What other parts know this one as, if anything. */
export function namedOf({ list }: Group, part: Part): Named | null {
  return list.names && part.name !== null
    ? { ...part, kind: list.names, name: part.name }
    : phaseNamedAt(part);
}

/** Null, or an empty list, takes the value out. */
export function withClause(text: string, part: Part, clause: Clause, value: Plain): string {
  const isWhole = pathFor(clause, part).length === part.path.length;
  const path = isWhole ? part.path : [...part.path, ...clause.key];
  if (!isWhole && (value === null || isEmpty(asValue(value)))) return cleared(text, path, part.path.length);
  const edits = [
    ...(isWhole ? [] : writingOut(part)),
    ...(clause.entails?.(part, value) ?? []),
    ...coining(part, clause, value),
    ...followingPhase(part, clause, value),
    ...(clause.field.kind === 'words' ? rewording({ root: part.root, path }, asValue(value)) : []),
  ];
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

/** The ready-made actions of other kinds, which this one can become. Boarding comes only as a pair with its way out. */
export function remakingsOf({ list, owner }: Group, part: Part): Preset[] {
  if (list.names !== 'action') return [];
  const isOnlyMove = actionsOfKind(owner.root, 'move', 'board').join() === part.name;
  return [...list.presets(owner), ...(isOnlyMove ? marchPresets(owner) : [])].filter(({ value }) => {
    const says = (key: string): string => textAt(asValue(value), [key]);
    return ![kindAt(part), 'board'].includes(says('kind')) && says('then') !== part.name;
  });
}

/** The kinds have too little in common for more to be kept than the name and the author's own words. */
export function withActionRemade(text: string, { root, path }: Part, preset: Preset): string {
  return withNote(edited(text, [setting(path, preset.value)]), path, textAt(root, [...path, 'about']));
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

/** A title names a whole scenario or paragraph, of which only an entry may have to go. */
function dependantInWords({ title, dependant }: Use): string[] {
  if (!dependant) return [];
  const isPart = dependant.length > 2 && ['scenarios', 'rulebook', 'lists'].includes(String(dependant[0]));
  return [isPart ? `Part of “${title}”` : title];
}

/** The parts that use something, other than itself and, for a number, the troops that have it. `dependants` go with it. */
export function usersOf(named: Named): { lists: string[]; formulas: string[]; dependants: string[] } {
  const uses = usesOf(named).filter(
    ({ path, as }) =>
      !isWithin(path, named.path) && !((named.kind === 'number' || named.kind === 'field') && as === 'key'),
  );
  const titles = (isMeant: (use: Use) => boolean): string[] => [
    ...new Set(uses.filter(isMeant).map(({ title }) => title)),
  ];
  return {
    lists: titles(({ as, dependant }) => as !== 'formula' && !dependant),
    formulas: titles(({ as }) => as === 'formula'),
    dependants: [...new Set(uses.flatMap(dependantInWords))],
  };
}

/** What goes when the name at this place does: the name, or a list or a phase that has no other. */
function goingWith(root: Value, { path, dependant }: Use): Path {
  const isOnlyItem = typeof path.at(-1) !== 'number' || itemsAt(root, path.slice(0, -1)).length === 1;
  if (dependant || !isOnlyItem) return dependant ?? path;
  if (path[0] === 'turn' && typeof path[2] === 'number') return path.slice(0, 3);
  return typeof path.at(-1) === 'number' ? path.slice(0, -1) : path;
}

/** Takes the name out of every list. Formulas that read it are left to be faults, since only the author can mend them. */
export function withoutUses(text: string, named: Named): string {
  const going = usesOf(named)
    .filter(({ as, path }) => as !== 'formula' && path.at(-1) !== 'roll')
    .map((use) => goingWith(named.root, use));
  // The later items of a list go first, so that the earlier keep their places.
  return [...new Map(going.map((path) => [path.join(), path]))]
    .sort(([a], [b]) => b.localeCompare(a, 'en', { numeric: true }))
    .reduce((sofar, [, path]) => {
      const floor = path[0] === 'turn' ? 1 : path[0] === 'reactions' ? 0 : path.length;
      return cleared(sofar, path, floor);
    }, text);
}

export function withoutPart(text: string, group: Group, part: Part): string {
  const [{ list, owner, parts }, named] = [group, namedOf(group, part)];
  const rest = named ? withoutUses(text, named) : text;
  // A hand means nothing without a pack.
  if (list.names === 'card' && parts.length === 1) return edited(rest, [removing(['cards'])]);
  return cleared(rest, part.path, owner.path.length + list.key.length - 1);
}
