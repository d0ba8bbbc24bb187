// A file read through its forms: every part as a sentence, whatever faults it has.
import { listed, nameKey, sentenceCase } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import type { Word } from '../../engine/file/game';
import { inline } from '../document/layout';
import { itemsAt, keysAt, textAt, textsAt, valueAt, type Value } from '../document/values';
import type { Clause, Form, List, Place } from './form';
import { readFormula } from './formulas';
import { settingAt, wordsIn } from './names';
import { PAGES, type Page } from './pages';

/** A clause as it stands in its sentence. */
export interface Phrase {
  clause: Clause;
  path: Path;
  /** Null where the file says nothing. */
  value: Value;
  /** What joins it to the phrase before, and then its words round those of the value. */
  joint: string;
  before: string;
  words: string;
  after: string;
}

export interface Part extends Place {
  form: Form;
  /** Its key, if it goes by one. */
  name: string | null;
  /** What it is called in a list of changes or of uses. */
  title: string;
  phrases: Phrase[];
  /** The clauses that can be added. */
  offers: Clause[];
  groups: Group[];
  /** Keys that the form does not know, which are kept as they are. */
  strangers: string[];
}

/** The parts of one list. `owner` is the part that it is in. */
export interface Group {
  list: List;
  owner: Place;
  path: Path;
  parts: Part[];
}

export interface PageOutline {
  page: Page;
  sentences: Part[];
  groups: Group[];
}

export function choiceOf(clause: Clause, value: Value): readonly [Value, string] | undefined {
  const given = value ?? clause.usual ?? null;
  return clause.field.kind === 'choice'
    ? clause.field.choices.find(([it]) => it === given || nameKey(String(it)) === nameKey(String(given)))
    : undefined;
}

function valueInWords(clause: Clause, place: Place, value: Value, words: readonly Word[]): string {
  const { field, blank = '…' } = clause;
  const given = value ?? clause.usual ?? null;
  if (field.kind === 'choice')
    return choiceOf(clause, value)?.[1] ?? (given === null ? blank : inline(given));
  if (given === null) return blank;
  if (field.kind === 'names') return listed(textsAt(given, []), field.either ? 'or' : 'and') || blank;
  if (field.kind === 'words')
    return itemsAt(given, [])
      .map((item) => textsAt(given, item).join(' + ') || 'blank')
      .join(', ');
  if (typeof given === 'object' && !('ofDice' in field)) return inline(given);
  if (field.kind === 'number' && field.percent && typeof given === 'number')
    return String(Math.round(given * 10_000) / 100);
  if (field.kind === 'text' || field.kind === 'number') return String(given);
  const read = readFormula(
    typeof given === 'object' ? inline(given) : String(given),
    field,
    settingAt(place, words),
  );
  return 'words' in read ? read.words : String(given);
}

/** Where a clause's value is, which for a shorthand may be a step short of its key. */
export function pathFor({ key, shorthand }: Clause, { root, path }: Place): Path {
  const outer = [...path, ...key.slice(0, -1)];
  const whole = shorthand ? valueAt(root, outer) : null;
  return whole === null || whole instanceof Map ? [...path, ...key] : outer;
}

export function valueFor(clause: Clause, place: Place): Value {
  return valueAt(place.root, pathFor(clause, place));
}

function phrasesOf(clauses: readonly Clause[], place: Place, words: readonly Word[]): Phrase[] {
  const shown = clauses.filter((it) => valueFor(it, place) !== null || !(it.offer || it.idle));
  return shown.map((clause, at) => {
    const [path, value, { subject }] = [pathFor(clause, place), valueFor(clause, place), clause];
    const says = (value === null && clause.unsaid) || clause.says;
    const hole = says.search(/(?<=^|[ d])_(?=$|[ %,])/);
    const goesOn =
      subject !== undefined && shown[at - 1]?.subject === subject && Boolean(shown[at - 1]?.offer);
    return {
      clause,
      path,
      value,
      joint: at === 0 ? '' : goesOn ? ' and ' : (clause.joint ?? ', '),
      before: (subject && !goesOn ? `${subject} ` : '') + says.slice(0, hole),
      words: valueInWords(clause, { ...place, path }, value, words),
      after: says.slice(hole + 1),
    };
  });
}

/** The keys, at any depth, that are on the way to no clause or list. */
function strangersIn(place: Place, known: readonly Path[]): string[] {
  if (known.some((key) => key.length === 0)) return [];
  return keysAt(place.root, place.path).flatMap((key) => {
    const inner = known.filter(([first]) => first === key).map((it) => it.slice(1));
    const within = { ...place, path: [...place.path, key] };
    return inner.length === 0 ? [key] : strangersIn(within, inner).map((it) => `${key}.${it}`);
  });
}

function partOf(form: Form, place: Place, name: string | null, title: string, words: readonly Word[]): Part {
  const [clauses, lists] = [form.clauses(place), form.lists?.(place) ?? []];
  const known = [...clauses, ...lists].map(({ key }) => key).concat((form.others ?? []).map((key) => [key]));
  return {
    ...place,
    form,
    name,
    title,
    phrases: phrasesOf(clauses, place, words),
    offers: clauses.filter((it) => it.offer && !it.idle && valueFor(it, place) === null),
    groups: lists.map((list) => groupOf(list, place, `${title}: `, words)),
    strangers: place.path.length > 0 ? strangersIn(place, known) : [],
  };
}

function groupOf(list: List, owner: Place, within: string, words: readonly Word[]): Group {
  const { root } = owner;
  const path = [...owner.path, ...list.key];
  const places = list.names ? keysAt(root, path).map((key) => [...path, key]) : itemsAt(root, path);
  const parts = places.map((at, index) => {
    const name = list.names ? String(at.at(-1)) : null;
    const called = name ?? textAt(root, [...at, 'name']);
    const title = list.single
      ? list.noun
      : !called
        ? `${list.noun} ${index + 1}`
        : within
          ? `${list.noun} “${called}”`
          : called;
    return partOf(list.form, { root, path: at }, name, sentenceCase(within + title), words);
  });
  return { list, owner, path, parts };
}

export function outlineOf(root: Value): PageOutline[] {
  const [place, words] = [{ root, path: [] }, wordsIn(root)];
  return PAGES.map((page) => ({
    page,
    sentences: (page.sentences ?? []).map((form) => partOf(form, place, null, page.title, words)),
    groups: (page.lists ?? []).map((list) => groupOf(list, place, '', words)),
  }));
}

export function partsIn(groups: readonly Group[]): Part[] {
  return groups.flatMap(({ parts }) => parts.flatMap((part) => [part, ...partsIn(part.groups)]));
}

export function allParts(outline: readonly PageOutline[]): Part[] {
  return outline.flatMap(({ sentences, groups }) => [...sentences, ...partsIn(groups)]);
}

export function sentenceOf({ phrases }: Pick<Part, 'phrases'>): string {
  return phrases.map(({ joint, before, words, after }) => joint + before + words + after).join('');
}
