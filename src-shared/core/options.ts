import type { z } from 'zod';
import {
  fieldOf,
  fieldsOf,
  type Cell,
  type Field,
  type OptionValue,
  type RecordsField,
  type Row,
} from './fields';
import { Refused } from './refusal';
import './schemas';
import { idFrom, listed, nameKey } from './words';
import { isSameJson } from './same-json';

export type { Cell, OptionValue, Row };
export type OptionValues = Record<string, OptionValue>;

/** A Zod schema that `fieldOf` can describe. It has a default, unless it is a parameter that must be given or may be left out. */
export type Option<T extends OptionValue = OptionValue> = z.ZodType<T>;
export type OptionTable = Record<string, Option>;
export type OptionsOf<Table extends OptionTable> = { [Name in keyof Table]: z.output<Table[Name]> };

type Given = Readonly<Record<string, unknown>>;

export const MOST_ROWS = 100;

/**
 * Fills in the defaults and checks what was given. Values may be text, as the command line gives them, and one cell
 * of a table of records is named as `table.row.column`.
 */
export function resolveOptions<Table extends OptionTable>(
  table: Table,
  given: Given = {},
  noun: string = 'option',
): OptionsOf<Table> {
  const names = Object.keys(table);
  const paths = Object.keys(given).filter((name) => !Object.hasOwn(table, name));
  const unknown = paths.find(
    (path) => !fieldsOf(table).some(({ key, kind }) => key === headOf(path) && kind === 'records'),
  );
  if (unknown !== undefined) {
    const known = names.length > 0 ? `The ${noun}s are ${listed(names)}.` : 'This takes none.';
    throw new Refused('unknown-option', `There is no ${noun} "${unknown}". ${known}`);
  }
  const values: OptionValues = {};
  for (const name of names) {
    const [field, raw] = [
      fieldOf(table[name] as Option),
      (Object.hasOwn(given, name) ? given[name] : null) ?? undefined,
    ];
    if (raw === undefined && field.empty === 'absent') continue;
    const value =
      field.kind === 'records'
        ? readRecords(name, field, given)
        : raw === undefined
          ? field.default
          : readValue(field, raw);
    if (value === undefined) {
      const instead = raw === undefined ? ', and has to be given' : `, not "${quoted(raw)}"`;
      const lead = [name.toLowerCase(), ''].includes(field.label.toLowerCase())
        ? 'The'
        : `${field.label}: the`;
      throw new Refused('bad-option', `${lead} ${noun} ${name} must be ${rangeInWords(field)}${instead}.`);
    }
    values[name] = value;
  }
  for (const field of fieldsOf(table))
    if (field.kind === 'text' && field.rowOf)
      values[field.key] = rowNamed(values[field.rowOf] as Row[], String(values[field.key]), field.label);
  return values as OptionsOf<Table>;
}

/** The id of the row that has this id or this name. */
function rowNamed(rows: readonly Row[], typed: string, label: string): string {
  const key = nameKey(typed);
  const row = rows.find(({ id }) => id === key) ?? rows.find(({ name }) => nameKey(name) === key);
  if (row) return row.id;
  const known = listed(rows.map(({ id }) => id));
  throw new Refused('bad-option', `There is no ${label.toLowerCase()} "${typed}". There are ${known}.`);
}

function headOf(path: string): string {
  return path.split('.', 1)[0] ?? path;
}

function quoted(raw: unknown): string {
  const text = isObject(raw) ? JSON.stringify(raw) : String(raw);
  return text.length > 80 ? `${text.slice(0, 77)}...` : text;
}

function isObject(raw: unknown): raw is Given {
  return typeof raw === 'object' && raw !== null && !Array.isArray(raw);
}

/** Checks the options that were given and gives them their proper types, without filling in the rest. */
export function givenOptions(table: OptionTable, given: Given): OptionValues {
  const named = Object.keys(given).map(headOf);
  return Object.fromEntries(
    Object.entries(resolveOptions(table, given)).filter(([name]) => named.includes(name)),
  );
}

export function isUsual(field: Pick<Field, 'default'>, value: OptionValue | undefined): boolean {
  return value === undefined || isSameJson(value, field.default);
}

/** What typed text stands for. Text that means nothing to the field stays text, for the schema to refuse. */
function fromText(field: Field, text: string): unknown {
  const small = text.toLowerCase();
  switch (field.kind) {
    case 'switch':
      return /^(true|on|yes)$/.test(small) || (/^(false|off|no)$/.test(small) ? false : text);
    case 'number':
      if (field.max === 1 && /^(true|false)$/.test(small)) return Number(small === 'true');
      return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) + 0 : small;
    case 'choice':
      return (
        (
          field.choices.find(({ value }) => String(value).toLowerCase() === small) ??
          field.choices.find(({ value }) => idFrom(String(value)) === small && /\w/.test(small))
        )?.value ?? text
      );
    case 'table':
      return small.split(',').map((result) => result.trim());
    default:
      return text;
  }
}

/** The value that `raw` stands for, if the option takes it. */
export function readValue(field: Field, raw: unknown): OptionValue | undefined {
  return isObject(raw)
    ? undefined
    : (field.schema as Option).safeParse(fromText(field, String(raw).trim())).data;
}

function rawRows(raw: unknown): Given[] | undefined {
  try {
    const rows: unknown = typeof raw === 'string' ? JSON.parse(raw) : raw;
    return Array.isArray(rows) && rows.length <= MOST_ROWS && rows.every(isObject) ? rows : undefined;
  } catch {
    return undefined;
  }
}

/** The default rows, with the listed rows over them and single cells over those. */
function readRecords(name: string, table: RecordsField, given: Given): OptionValue | undefined {
  const cells = Object.keys(given).filter((path) => path.startsWith(`${name}.`));
  if (given[name] === undefined && cells.length === 0) return table.default;
  const listedRows = rawRows(given[name] ?? []);
  if (!listedRows) return undefined;

  const refuse = (message: string): never => {
    throw new Refused('bad-option', `${table.label}: ${message}`);
  };
  const rows = new Map<string, Given>((table.default as Row[]).map((row) => [row.id, row]));
  const noSuchRow = (id: string): never =>
    refuse(
      `there is no ${table.noun} "${id}".${rows.size > 0 ? ` There are ${listed([...rows.keys()])}.` : ''}`,
    );
  const seen = new Set<string>();
  for (const row of listedRows) {
    const id = String(row.id ?? idFrom(String(row.name ?? '')));
    if (seen.has(id)) refuse(`the ${table.noun} "${id}" is listed twice.`);
    if (!rows.has(id) && !table.extendable) noSuchRow(id);
    seen.add(id);
    rows.set(id, { ...rows.get(id), ...row, id });
  }
  for (const path of cells) {
    const [, typed = '', column = '', more] = path.split('.');
    const id = rows.has(typed) || !rows.has(idFrom(typed)) ? typed : idFrom(typed);
    if (!column || column === 'id' || more) refuse(`name one cell as ${name}.${table.noun}.column.`);
    rows.set(id, { ...(rows.get(id) ?? noSuchRow(id)), [column]: given[path] });
  }

  // Stored rows pass as they are. Only typed or faulty ones have to be read a cell at a time.
  const [option, all] = [table.schema as Option, [...rows.values()]];
  const stored = option.safeParse(all);
  const { data, error } = stored.success
    ? stored
    : option.safeParse(all.map((row) => withCellsRead(table, row)));
  if (error)
    throw new Refused(
      'bad-option',
      String((error.issues.find(({ path }) => path[1] === 'name') ?? error.issues[0])?.message),
    );
  return data;
}

function withCellsRead({ columns }: RecordsField, { id, name, ...cells }: Given): Given {
  try {
    return { id, name, ...resolveOptions(columns, cells, 'column') };
  } catch (error) {
    throw error instanceof Refused
      ? new Refused(error.refusal.code, `${String(name).trim()}. ${error.message}`)
      : error;
  }
}

export function rangeInWords(field: Field): string {
  const choices =
    'choices' in field
      ? listed(
          field.choices.map(({ value }) => value),
          'or',
        )
      : '';
  switch (field.kind) {
    case 'switch':
      return 'true or false';
    case 'text':
      return `text of at most ${field.longest} characters`;
    case 'table':
      return `${field.faces} results with commas between, each ${choices}`;
    case 'records':
      return `a JSON list of at most ${MOST_ROWS} rows, with the columns ${listed(['name', ...Object.keys(field.columns)])}`;
    case 'number':
      return listed(
        [...field.words, `a ${field.whole ? 'whole ' : ''}number from ${field.min} to ${field.max}`],
        'or',
      );
    default:
      return choices;
  }
}

/** One value that is no table, as a form or a sentence gives it. */
export function cellInWords(field: Field, value: Cell): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  const choice = 'choices' in field ? field.choices.find((known) => known.value === value) : undefined;
  return choice?.label ?? String(value);
}
