import { fieldOf, fieldsOf, type Field } from '../core/fields';
import { cellInWords, isUsual, resolveOptions, type OptionValues, type Row } from '../core/options';
import type { AddedRule } from '../core/rules/house-rules';
import { nameKey } from '../core/words';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import { PLACEHOLDER, type Paragraph } from '../kit/rulebook';
import { changesIn, rowInWords, type Change } from './changes';

/** A rule set, or a part of the product that has rules and no options. */
export type Book = Pick<RuleSet, 'rulebook'> & Partial<Pick<RuleSet, 'options'>>;

/** A stretch of a paragraph. It is `changed` where it shows a value that is not the usual one. */
export interface Run {
  text: string;
  changed?: boolean;
}

export interface RuleTable {
  caption: string;
  /** Left out where the first column names each row. */
  head?: string[];
  rows: { cells: string[]; changed: boolean }[];
}

/** A paragraph with the numbers in force. */
export interface Section {
  paragraph: Paragraph;
  text: Run[];
  gapFill: Run[];
  tables: RuleTable[];
  /** The changes that bear on it, but for those that its tables show. */
  houseRules: Change[];
}

function runsOf(book: Book, template: string, values: OptionValues): Run[] {
  const pieces = template.split(PLACEHOLDER);
  const runs: Run[] = [];
  for (let at = 0; at < pieces.length; at += 3) {
    const [plain, name, form = ''] = pieces.slice(at, at + 3);
    if (plain) runs.push({ text: plain.replaceAll('{{', '{') });
    if (name === undefined) continue;
    const [option, value] = [book.options?.[name], values[name]];
    if (!option) throw new Error(`The rulebook names ${name}, which is no option`);
    const [on = '', off = ''] = form.slice(1).split('|');
    const text =
      form === '%' ? `${Math.round(Number(value) * 1000) / 10}%` : form ? (value ? on : off) : String(value);
    runs.push(isUsual(fieldOf(option), value) ? { text } : { text, changed: true });
  }
  return runs;
}

/** The options that a paragraph shows or names. */
function optionsOf({ text = '', gapFill = '', options = [] }: Paragraph): string[] {
  const shown = [...`${text} ${gapFill}`.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  return [...new Set([...shown, ...options])];
}

/** A rule set's options under the titles of the paragraphs that they belong to, after the user's own rules. */
export function chaptersOf({ rulebook, options = {} }: Book): { title: string; names: string[] }[] {
  const titleOf = (name: string): string =>
    ['addedRules', 'reminders'].includes(name)
      ? 'Rules of your own'
      : (rulebook.findLast((paragraph) => optionsOf(paragraph).includes(name))?.title ?? 'Other options');
  const titles = new Set(['Rules of your own', ...rulebook.map(({ title }) => title), 'Other options']);
  return [...titles]
    .map((title) => ({ title, names: Object.keys(options).filter((name) => titleOf(name) === title) }))
    .filter(({ names }) => names.length > 0);
}

function tablesOf(named: [Field, OptionValues[string] | undefined][]): RuleTable[] {
  const dice = named.filter(([{ kind }]) => kind === 'table');
  const faces = Math.max(0, ...dice.map(([, results]) => (results as string[]).length));
  const dieTable: RuleTable = {
    caption: 'By the roll of the die',
    head: ['', ...Array.from({ length: faces }, (_, face) => String(face + 1))],
    rows: dice.map(([option, results]) => ({
      cells: [option.label, ...(results as string[]).map((result) => cellInWords(option, result))],
      changed: !isUsual(option, results),
    })),
  };
  const records = named.flatMap(([option, rows]): RuleTable[] => {
    if (option.kind !== 'records') return [];
    const usual = (option.default as Row[]).map((row) => JSON.stringify(row));
    const lines = (rows as Row[]).map((row) => ({
      cells: [row.name, rowInWords(option, row)],
      changed: !usual.includes(JSON.stringify(row)),
    }));
    return [{ caption: option.label, rows: lines }];
  });
  return [dieTable, ...records].filter(({ rows }) => rows.length > 0);
}

function sectionWith(book: Book, paragraph: Paragraph, values: OptionValues, changes: Change[]): Section {
  const names = optionsOf(paragraph);
  const own = (paragraph.tables ?? []).map(({ caption, rows }) => ({
    caption,
    rows: rows.map((cells) => ({ cells, changed: false })),
  }));
  const tabled = names.flatMap((name) =>
    fieldsOf(book.options ?? {}).filter(
      ({ key, kind }) => key === name && (kind === 'table' || kind === 'records'),
    ),
  );
  const bears = ({ option, row }: Change): boolean =>
    option === 'addedRules'
      ? (paragraph.rolls ?? []).includes((row as AddedRule).test)
      : names.includes(option) && !tabled.some(({ key }) => key === option);
  return {
    paragraph,
    text: runsOf(book, paragraph.text ?? '', values),
    gapFill: runsOf(book, paragraph.gapFill ?? '', values),
    tables: [...own, ...tablesOf(tabled.map((field) => [field, values[field.key]]))],
    houseRules: changes.filter(bears),
  };
}

export function inForce({ options = {} }: Book, given: OptionValues): OptionValues {
  return resolveOptions(
    options,
    Object.fromEntries(Object.entries(given).filter(([name]) => name in options)),
  );
}

/** Every way in which these options differ from the rule set as it comes, in words. */
export function houseRulesOf(book: Book, given: OptionValues): Change[] {
  return changesIn({ options: book.options ?? {} }, inForce(book, given));
}

export function sectionOf(book: Book, paragraph: Paragraph, given: OptionValues = {}): Section {
  return sectionWith(book, paragraph, inForce(book, given), houseRulesOf(book, given));
}

export function sectionsOf(book: Book, given: OptionValues = {}): Section[] {
  const [values, changes] = [inForce(book, given), houseRulesOf(book, given)];
  return book.rulebook.map((paragraph) => sectionWith(book, paragraph, values, changes));
}

export function plainText(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}

/** Whether the section holds every word of the search. */
export function isFound({ paragraph, text, gapFill, tables, houseRules }: Section, search: string): boolean {
  const words = [
    paragraph.title,
    plainText(text),
    plainText(gapFill),
    ...tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)),
    ...houseRules.map((change) => `${change.name} ${change.text}`),
  ];
  const held = nameKey(words.join(' '));
  return nameKey(search)
    .split(' ')
    .every((word) => held.includes(word));
}
