import { fieldsOf, type Field, type KeyedField, type RecordsField } from '../core/fields';
import {
  cellInWords,
  isUsual,
  type Cell,
  type OptionValue,
  type OptionValues,
  type Row,
} from '../core/options';
import { listed } from '../core/words';
import type { RuleSet } from '../kit/rule-sets/rule-set';

/** One way in which a game differs from the rule set as it comes. */
export interface Change {
  /** The option, and for a table of records the row. */
  option: string;
  row?: Row;
  name: string;
  /** A sentence: "3, in place of 2." */
  text: string;
  /** A few words for a list: "bonus dice a lap: 3". */
  brief: string;
}

export function columnsOf(table: RecordsField, row: Row): KeyedField[] {
  return fieldsOf(table.columnsFor?.(row) ?? table.columns);
}

export function rowInWords(table: RecordsField, row: Row): string {
  const cells = columnsOf(table, row).map(
    (column) => `${column.label}: ${cellInWords(column, row[column.key] ?? '')}`,
  );
  return table.inWords?.(row) ?? `${cells.join('. ')}.`;
}

/** "1 Possible wreck; 2 and 3 Fall back; 4 to 6 Swerve". */
function facesInWords(option: Field, results: readonly string[]): string {
  const runs = results.flatMap((result, at) => {
    if (results[at - 1] === result) return [];
    const length = [...results.slice(at), null].findIndex((other) => other !== result);
    const faces = length > 2 ? `${at + 1} to ${at + length}` : listed([at + 1, at + 2].slice(0, length));
    return [`${faces}: ${cellInWords(option, result).toLowerCase()}`];
  });
  return runs.join('; ');
}

function changesOf(option: KeyedField, value: OptionValue, before: OptionValue | undefined): Change[] {
  const { key: name, label } = option;
  if (option.kind === 'records') {
    const usual = new Set((before as readonly Row[]).map((row) => JSON.stringify(row)));
    return (value as readonly Row[])
      .filter((row) => !usual.has(JSON.stringify(row)))
      .map((row) => ({ option: name, row, name: row.name, text: rowInWords(option, row), brief: row.name }));
  }
  const small = label.charAt(0).toLowerCase() + label.slice(1);
  if (option.kind === 'table')
    return [
      {
        option: name,
        name: label,
        text: `${facesInWords(option, value as string[])}.`,
        brief: `own ${small}`,
      },
    ];
  const [now, was] = [value, before].map((cell) => cellInWords(option, cell as Cell));
  const brief =
    value === true ? small : value === false || value === 0 ? `no ${small}` : `${small}: ${String(value)}`;
  const text = option.kind === 'switch' ? `${now}.` : `${now}, in place of ${was?.toLowerCase()}.`;
  return [{ option: name, name: label, text, brief }];
}

/** How checked options differ from the defaults, or from the options in `from`. */
export function changesIn(
  { options: table }: Pick<RuleSet, 'options'>,
  options: OptionValues,
  from: OptionValues = {},
): Change[] {
  return fieldsOf(table).flatMap((option) => {
    const [value, before] = [options[option.key] ?? option.default, from[option.key] ?? option.default];
    if (value === undefined || isUsual({ default: before }, value)) return [];
    return changesOf(option, value, before);
  });
}
