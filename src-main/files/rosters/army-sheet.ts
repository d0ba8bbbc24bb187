import { fieldOf, fieldsOf, type KeyedField } from '@shared/core/fields';
import { readNumber } from '@shared/core/numbers';
import { Refused } from '@shared/core/refusal';
import { checked, idSchema } from '@shared/core/schemas';
import { nameKey } from '@shared/core/words';
import type { Entry } from '@shared/kit/armoury';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { gameIdOf } from '@shared/kit/rule-sets/version-id';
import { checkedRoster, enlisted, rosterFrom, type Roster } from '@shared/sandbox/roster';
import { headerIn, requireNoSpill, rowsUnder, type Header } from '../sheets/header';
import { faultAt, type Book, type Row, type SheetTable } from '../sheets/sheet';

/** An army of a built-in rule set has a column for each field of the army builder's form, and then these. */
const LIVERY = ['Rules', 'Colour', 'Emblem'];

type Values = Record<string, unknown>;

/** No form shows a profile's id, which names its troop type. Units and heroes are given theirs afresh. */
function withIds(fields: readonly KeyedField[]): KeyedField[] {
  const id: KeyedField = { ...fieldOf(idSchema), key: 'id', label: 'Id' };
  return fields.map((field) =>
    field.kind === 'group'
      ? { ...field, fields: [...withIds(field.fields), ...(field.key === 'hero' ? [] : [id])] }
      : field,
  );
}

function headingOf(prefix: string, { label }: KeyedField): string {
  return prefix ? `${prefix}: ${label}` : label;
}

function flattened(
  fields: readonly KeyedField[],
  values: Values | undefined,
  prefix = '',
): [string, unknown][] {
  return fields.flatMap((field): [string, unknown][] => {
    const [heading, value] = [headingOf(prefix, field), values?.[field.key]];
    return field.kind === 'group'
      ? flattened(field.fields, (value ?? undefined) as Values | undefined, heading)
      : [[heading, value]];
  });
}

function written(value: unknown): string | number | null {
  if (Array.isArray(value)) return value.join('; ') || 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' || typeof value === 'string' ? value : null;
}

export function armyTable(catalog: Catalog, { rules, colour, emblem, units }: Roster): SheetTable {
  const fields = withIds(fieldsOf(catalog.armoury(rules).schema));
  const rows = units.map((unit) => flattened(fields, { ...unit }).map(([, value]) => written(value)));
  return {
    name: 'Army',
    rows: [
      [...flattened(fields, undefined).map(([heading]) => heading), ...LIVERY],
      ...rows.map((row) => [...row, gameIdOf(rules), colour, emblem]),
    ],
  };
}

/** A cell that means nothing to its field is passed on as it is, for the schema to refuse. */
function valueOf(field: KeyedField, cell: string): unknown {
  if (field.kind === 'number') return readNumber(cell) ?? cell;
  if (field.kind === 'switch')
    return /^(yes|true|1)$/i.test(cell) || (/^(no|false|0)$/i.test(cell) ? false : cell);
  if (!('choices' in field)) return cell;
  const choice = (word: string): unknown =>
    field.choices.find(({ value, label }) => [String(value), label].map(nameKey).includes(nameKey(word)))
      ?.value ?? word;
  if (field.kind === 'choice') return choice(cell);
  return nameKey(cell) === 'none' ? [] : cell.split(/[;,]/).map(choice);
}

function gathered(fields: readonly KeyedField[], cellOf: (heading: string) => string, prefix = ''): Values {
  const entries = fields.flatMap((field): [string, unknown][] => {
    const heading = headingOf(prefix, field);
    const blank = flattened([field], undefined, prefix).every(([leaf]) => cellOf(leaf) === '');
    if (blank) return field.empty === 'null' ? [[field.key, null]] : [];
    if (field.kind !== 'group') return [[field.key, valueOf(field, cellOf(heading))]];
    return [[field.key, { id: field.key, ...gathered(field.fields, cellOf, heading) }]];
  });
  return Object.fromEntries(entries);
}

export function armyHeader(book: Book): Header | undefined {
  const isOurs = ({ cells }: Row): boolean =>
    LIVERY.every((heading) => cells.map(nameKey).includes(nameKey(heading)));
  return headerIn(book, (row) => (isOurs(row) ? 0 : null));
}

export function armyIn(catalog: Catalog, fileName: string, header: Header): Roster {
  const [rows, keys] = [rowsUnder(header), header.row.cells.map(nameKey)];
  requireNoSpill(fileName, header, rows);
  const reader =
    ({ cells }: Row) =>
    (heading: string): string =>
      cells[keys.indexOf(nameKey(heading))] ?? '';
  const [first] = rows;
  if (!first) throw faultAt(fileName, header.row.line, 'there are no units under the header');
  const [rules = '', colour, emblem] = LIVERY.map(reader(first));
  if (!rules)
    throw new Refused('bad-file', `${fileName} does not say in its Rules column which game it is for.`);
  const armoury = catalog.armoury(rules);
  const fields = withIds(fieldsOf(armoury.schema));
  const units = rows.map((row): Entry =>
    checked(
      armoury.schema,
      { id: 'unit', ...gathered(fields, reader(row)) },
      `${fileName}, line ${row.line}`,
    ),
  );
  const plain = rosterFrom(catalog, nameKey(rules));
  return checkedRoster(catalog, {
    ...plain,
    colour: colour || plain.colour,
    emblem: emblem || plain.emblem,
    units: enlisted(armoury, units, []),
  });
}
