import { Refused } from './refusal';
import { idFrom, listed, nameKey, sentenceCase } from './words';

export type Cell = boolean | number | string;
/** One line of a table of records, such as a spell or a weapon. */
export type Row = { readonly id: string; readonly name: string } & { readonly [column: string]: Cell };
export type OptionValue = Cell | readonly string[] | readonly Row[];
export type OptionValues = Record<string, OptionValue>;

interface Choices {
  choices: readonly string[];
  /** Words for the choices whose own spelling will not do. */
  names?: Readonly<Record<string, string>>;
}

export interface Records {
  kind: 'records';
  /** What one row is: "spell". */
  noun: string;
  columns: OptionTable;
  /** The user may add rows. Those of the default are always there, since scenarios may name them. */
  extendable: boolean;
  /** The columns that mean anything for this row, each with its choices narrowed to those that do. */
  columnsFor?(row: Row): OptionTable;
  /** What is wrong with the row as a whole, if anything. */
  faultIn?(row: Row): string | null;
  /** The row in a sentence. */
  inWords?(row: Row): string;
}

/** What a form needs to offer an option, and what a value is checked against. */
export type OptionRange =
  | { kind: 'switch' }
  | { kind: 'number'; min: number; max: number; whole: boolean; words: readonly string[] }
  | ({ kind: 'choice' } & Choices)
  | ({ kind: 'table'; rows: number } & Choices)
  | { kind: 'text'; longest: number }
  | Records;

interface Described<T> {
  label: string;
  description: string;
  /** Left out only for a parameter that must be given. */
  default?: T;
}

export type Option<T extends OptionValue = OptionValue> = Described<T> & OptionRange;
export type OptionTable = Record<string, Option>;
export type OptionsOf<Table extends OptionTable> = {
  [Name in keyof Table]: Exclude<Table[Name]['default'], undefined>;
};

export function toggle(option: Described<boolean>): Option<boolean> {
  return { ...option, kind: 'switch' };
}

export function wholeNumber(option: Described<number> & { min: number; max: number }): Option<number> {
  return { ...option, kind: 'number', whole: true, words: [] };
}

export function decimal(option: Described<number> & { min: number; max: number }): Option<number> {
  return { ...option, kind: 'number', whole: false, words: [] };
}

/** A whole number, or a word such as "d3". */
export function wholeNumberOr<const Word extends string>(
  words: readonly Word[],
  option: Described<number | NoInfer<Word>> & { min: number; max: number },
): Option<number | Word> {
  return { ...option, kind: 'number', whole: true, words };
}

export function oneOf<const Word extends string>(
  choices: readonly Word[],
  option: Described<NoInfer<Word>> & Pick<Choices, 'names'>,
): Option<Word> {
  return { ...option, kind: 'choice', choices };
}

/** A result for each face of a die, from 1 up. */
export function dieTable<const Word extends string>(
  choices: readonly Word[],
  option: Described<readonly NoInfer<Word>[]> &
    Pick<Choices, 'names'> & { default: readonly NoInfer<Word>[] },
): Option<readonly Word[]> {
  return { ...option, kind: 'table', choices, rows: option.default.length };
}

export function freeText(option: Described<string> & { longest: number }): Option<string> {
  return { ...option, kind: 'text' };
}

export type RowOf<Columns extends OptionTable> = Row & OptionsOf<Columns>;

/** Rows that each have an `id`, a `name` and a value for every column. A default row may lean on the columns' defaults. */
export function recordTable<Columns extends OptionTable>(option: {
  label: string;
  description: string;
  noun?: string;
  columns: Columns;
  default: readonly ({ id: string; name: string } & Partial<OptionsOf<NoInfer<Columns>>>)[];
  extendable: boolean;
  columnsFor?(row: RowOf<Columns>): OptionTable;
  faultIn?(row: RowOf<Columns>): string | null;
  inWords?(row: RowOf<Columns>): string;
}): Option<readonly RowOf<Columns>[]> {
  const rows = option.default.map(({ id, name, ...cells }) => ({
    id,
    name,
    ...resolveOptions(option.columns, cells, 'column'),
  }));
  return { noun: 'row', ...option, kind: 'records', default: rows } as Option<readonly RowOf<Columns>[]>;
}

const [MOST_ROWS, LONGEST_NAME] = [100, 60];

/**
 * Fills in the defaults and checks what was given. Values may be text, as the command line gives them, and one cell
 * of a table of records is named as `table.row.column`.
 */
export function resolveOptions<Table extends OptionTable>(
  table: Table,
  given: Readonly<Record<string, unknown>> = {},
  noun: string = 'option',
): OptionsOf<Table> {
  const names = Object.keys(table);
  const unknown = Object.keys(given).find(
    (name) => !names.includes(name) && table[headOf(name)]?.kind !== 'records',
  );
  if (unknown !== undefined) {
    const known = names.length > 0 ? `The ${noun}s are ${listed(names)}.` : 'This takes none.';
    throw new Refused('unknown-option', `There is no ${noun} "${unknown}". ${known}`);
  }
  const values: OptionValues = {};
  for (const [name, option] of Object.entries(table)) {
    const raw = given[name] ?? option.default;
    const value = option.kind === 'records' ? readRecords(name, option, given) : readValue(option, raw);
    if (value === undefined) {
      const instead = raw === undefined ? ', and has to be given' : `, not "${quoted(raw)}"`;
      const lead = option.label.toLowerCase() === name.toLowerCase() ? 'The' : `${option.label}: the`;
      throw new Refused('bad-option', `${lead} ${noun} ${name} must be ${rangeInWords(option)}${instead}.`);
    }
    values[name] = value;
  }
  return values as OptionsOf<Table>;
}

function headOf(path: string): string {
  return path.split('.', 1)[0] ?? path;
}

function quoted(raw: unknown): string {
  const text = typeof raw === 'object' && !Array.isArray(raw) ? JSON.stringify(raw) : String(raw);
  return text.length > 80 ? `${text.slice(0, 77)}...` : text;
}

/** Checks the options that were given and gives them their proper types, without filling in the rest. */
export function givenOptions(table: OptionTable, given: Readonly<Record<string, unknown>>): OptionValues {
  const named = Object.keys(given).map(headOf);
  return Object.fromEntries(
    Object.entries(resolveOptions(table, given)).filter(([name]) => named.includes(name)),
  );
}

export function isUsual(option: Option, value: OptionValue | undefined): boolean {
  return value === undefined || JSON.stringify(value) === JSON.stringify(option.default);
}

const SWITCH_WORDS = new Map([
  ...['true', 'on', 'yes'].map((word) => [word, true] as const),
  ...['false', 'off', 'no'].map((word) => [word, false] as const),
]);

/** The value that `raw` stands for, if it is within the range. */
export function readValue(range: Exclude<OptionRange, Records>, raw: unknown): OptionValue | undefined {
  if (raw === undefined || (typeof raw === 'object' && !Array.isArray(raw))) return undefined;
  const text = String(raw).trim().toLowerCase();
  switch (range.kind) {
    case 'switch':
      return SWITCH_WORDS.get(text);
    case 'choice':
      return range.choices.find((choice) => choice.toLowerCase() === text);
    case 'text':
      return text.length <= range.longest ? String(raw).trim() : undefined;
    case 'table': {
      const rows = text.split(',').map((row) => row.trim());
      return rows.length === range.rows && rows.every((row) => range.choices.includes(row))
        ? rows
        : undefined;
    }
    case 'number': {
      if (range.words.includes(text)) return text;
      const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) + 0 : NaN;
      const fits = value >= range.min && value <= range.max && (!range.whole || Number.isInteger(value));
      return fits ? value : undefined;
    }
  }
}

type RawRow = Record<string, unknown>;

function rawRows(raw: unknown): RawRow[] | undefined {
  try {
    const rows: unknown = typeof raw === 'string' ? JSON.parse(raw) : raw;
    const isRow = (row: unknown): boolean => typeof row === 'object' && row !== null && !Array.isArray(row);
    return Array.isArray(rows) && rows.length <= MOST_ROWS && rows.every(isRow) ? rows : undefined;
  } catch {
    return undefined;
  }
}

function readRecords(
  name: string,
  option: Option & Records,
  given: Readonly<Record<string, unknown>>,
): readonly Row[] | undefined {
  const usual = (option.default ?? []) as readonly Row[];
  const cells = Object.entries(given).filter(([path]) => path.startsWith(`${name}.`));
  if (given[name] === undefined && cells.length === 0) return usual;
  const listedRows = rawRows(given[name] ?? []);
  if (!listedRows) return undefined;

  const refuse = (message: string): never => {
    throw new Refused('bad-option', `${option.label}: ${message}`);
  };
  const rows = new Map<string, RawRow>(usual.map((row) => [row.id, row]));
  const noSuchRow = (id: string): never =>
    refuse(
      `there is no ${option.noun} "${id}".${rows.size > 0 ? ` There are ${listed([...rows.keys()])}.` : ''}`,
    );
  const seen = new Set<string>();
  for (const row of listedRows) {
    const id = String(row.id ?? idFrom(String(row.name ?? '')));
    if (seen.has(id)) refuse(`the ${option.noun} "${id}" is listed twice.`);
    if (!rows.has(id) && !option.extendable) noSuchRow(id);
    seen.add(id);
    rows.set(id, { ...rows.get(id), ...row, id });
  }
  for (const [path, value] of cells) {
    const [, id = '', column = '', more] = path.split('.');
    if (!column || column === 'id' || more) refuse(`name one cell as ${name}.${option.noun}.column.`);
    rows.set(id, { ...(rows.get(id) ?? noSuchRow(id)), [column]: value });
  }

  const checked = [...rows.values()].map((row) => readRow(option, row));
  const twin = checked.find(
    (row, at) => checked.findIndex(({ name }) => nameKey(name) === nameKey(row.name)) < at,
  );
  return twin ? refuse(`two of them are called "${twin.name}".`) : checked;
}

function readRow(option: Option & Records, { id, name: given, ...cells }: RawRow): Row {
  const name = typeof given === 'string' ? given.trim() : '';
  const refuse = (message: string): never => {
    throw new Refused('bad-option', message);
  };
  if (name === '' || name.length > LONGEST_NAME)
    refuse(`${option.label}: each ${option.noun} needs a name of 1 to ${LONGEST_NAME} characters.`);
  if (!/^[a-z0-9-]{1,70}$/.test(String(id)))
    refuse(`${name}: an id has only small letters, digits and hyphens, unlike "${quoted(id)}".`);
  let row: Row;
  try {
    row = { id: String(id), name, ...resolveOptions(option.columns, cells, 'column') } as Row;
  } catch (error) {
    throw error instanceof Refused ? new Refused(error.refusal.code, `${name}. ${error.message}`) : error;
  }
  const fault = option.faultIn?.(row);
  return fault ? refuse(`${name}: ${fault}.`) : row;
}

export function rangeInWords(range: OptionRange): string {
  switch (range.kind) {
    case 'switch':
      return 'true or false';
    case 'choice':
      return listed(range.choices, 'or');
    case 'text':
      return `text of at most ${range.longest} characters`;
    case 'table':
      return `${range.rows} results with commas between, each ${listed(range.choices, 'or')}`;
    case 'records':
      return `a JSON list of at most ${MOST_ROWS} rows, with the columns ${listed(['name', ...Object.keys(range.columns)])}`;
    case 'number':
      return listed(
        [...range.words, `a ${range.whole ? 'whole ' : ''}number from ${range.min} to ${range.max}`],
        'or',
      );
  }
}

/** One value that is no table, as a form or a sentence gives it. */
export function cellInWords(range: OptionRange, value: Cell): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'number' || range.kind === 'text') return String(value);
  const named = 'names' in range ? range.names?.[value] : undefined;
  return named ?? (/\d/.test(value) ? value : sentenceCase(value.replaceAll('-', ' ')));
}
