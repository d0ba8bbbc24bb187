import { Refused } from '../../core/refusal';
import type { Path } from '../../engine/file/faults';
import { untied } from './aliases';
import { Source } from './source';
import { changeBetween, replaced, swapped, withKey, without, withValue } from './splices';
import { asValue, contentsOf, isSameValue, parsed, valueAt, type Plain, type Value } from './values';

/** One change to a file. `order` says where a new key goes among its neighbours, and `lower` swaps an entry with the next. */
export type Edit = { path: Path } & (
  | { kind: 'set'; value: Plain; order?: Path }
  | { kind: 'remove' }
  | { kind: 'rename'; to: string }
  | { kind: 'lower' }
);

export function setting(path: Path, value: Plain, order: Path = []): Edit {
  return { kind: 'set', path, value, order };
}

export function removing(path: Path): Edit {
  return { kind: 'remove', path };
}

/** What the file is to hold afterwards. */
function contentsAfter(value: Value, edit: Edit, [step, ...rest]: Path = edit.path): Value {
  if (step === undefined) return edit.kind === 'set' ? asValue(edit.value) : value;
  const isList = typeof step === 'number';
  const fits = isList ? Array.isArray(value) : value instanceof Map;
  const entries: [string | number, Value][] = fits ? [...(value as Value[]).entries()] : [];
  const at = entries.findIndex(([key]) => key === step);
  const held = entries[at]?.[1] ?? null;
  if (at < 0 && edit.kind !== 'set') return value;
  if (edit.kind === 'set' || rest.length > 0)
    entries[at < 0 ? entries.length : at] = [step, contentsAfter(held, edit, rest)];
  else if (edit.kind === 'rename') entries[at] = [edit.to, held];
  else entries.splice(at + 1, 0, ...entries.splice(at, 1).slice(edit.kind === 'remove' ? 1 : 0));
  return isList ? entries.map(([, item]) => item) : new Map(entries as [string, Value][]);
}

function spliced(source: Source, edit: Edit, wanted: Value): string {
  if (edit.kind === 'set')
    return withValue(source, edit.path, (place) => valueAt(wanted, place), edit.order ?? []);
  const trail = source.trailTo(edit.path);
  const entry = trail[edit.path.length - 1];
  if (!entry) return source.text;
  if (edit.kind === 'remove') return without(source, entry, trail.at(-2));
  if (edit.kind === 'rename') return withKey(source, entry, edit.to);
  const next = source.entriesOf(entry.holder).find(({ start }) => start > entry.start);
  return next ? swapped(source, entry, next) : source.text;
}

/** The gentlest first. The last ones write the parts round the place afresh, for a layout that the others cannot follow. */
function* attempts(source: Source, edit: Edit, contents: Value, wanted: Value): Generator<string> {
  yield spliced(source, edit, wanted);
  const plain = untied(source, contents, edit.path);
  yield spliced(plain, edit, wanted);
  for (let depth = edit.path.length - 1; depth > 0; depth--) {
    const outer = edit.path.slice(0, depth);
    const loose = untied(plain, contents, outer);
    const entry = loose.trailTo(outer)[depth - 1];
    if (entry) yield replaced(loose, entry, valueAt(wanted, outer));
  }
}

function withEdit(text: string, edit: Edit): string {
  const source = new Source(text);
  const contents = contentsOf(source.yaml);
  const wanted = contentsAfter(contents, edit);
  if (edit.kind !== 'lower' && isSameValue(contents, wanted)) return text;
  // A file of which nothing can be made out must not be taken for an empty one.
  if (contents instanceof Map || source.yaml.contents === null)
    for (const attempt of attempts(source, edit, contents, wanted)) {
      const yaml = parsed(attempt);
      if (yaml.errors.length <= source.yaml.errors.length && isSameValue(contentsOf(yaml), wanted))
        return attempt;
    }
  throw new Refused('unreadable', 'That cannot be changed until the fault in the text has been mended.');
}

export function contentsAfterAll(contents: Value, edits: readonly Edit[]): Value {
  return edits.reduce((sofar, edit) => contentsAfter(sofar, edit), contents);
}

/**
 * Makes edits of what is already written all at once, as a new name needs. That is quicker than making them in turn, and
 * what an alias repeats can stay an alias. Null if it does not come out right.
 */
function withEditsAtOnce(text: string, edits: readonly Edit[]): string | null {
  if (edits.length < 2 || edits.some(({ kind }) => kind !== 'set' && kind !== 'rename')) return null;
  const source = new Source(text);
  const contents = contentsOf(source.yaml);
  const attempt = edits
    .filter(({ path }) => source.trailTo(path).length === path.length)
    .map((edit) => changeBetween(text, spliced(source, edit, contentsAfter(contents, edit))))
    .sort((a, b) => b.from - a.from)
    .reduce((sofar, { from, to, insert }) => sofar.slice(0, from) + insert + sofar.slice(to), text);
  const yaml = parsed(attempt);
  const isRight =
    yaml.errors.length === 0 && isSameValue(contentsOf(yaml), contentsAfterAll(contents, edits));
  return isRight && contents instanceof Map ? attempt : null;
}

/** The text with these edits made in turn, and with all else as it was. It is read back, and refused if it has gone amiss. */
export function edited(text: string, edits: readonly Edit[]): string {
  return withEditsAtOnce(text, edits) ?? edits.reduce(withEdit, text);
}
