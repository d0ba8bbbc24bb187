import { Refused } from './refusal';
import { listed } from './words';

export type OptionValue = boolean | number | string | readonly string[];
export type OptionValues = Record<string, OptionValue>;

/** What a form needs to offer an option, and what a value is checked against. */
export type OptionRange =
  | { kind: 'switch' }
  | { kind: 'number'; min: number; max: number; whole: boolean; words: readonly string[] }
  | { kind: 'choice'; choices: readonly string[] }
  | { kind: 'table'; choices: readonly string[]; rows: number };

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
  option: Described<NoInfer<Word>>,
): Option<Word> {
  return { ...option, kind: 'choice', choices };
}

/** A result for each face of a die, from 1 up. */
export function dieTable<const Word extends string>(
  choices: readonly Word[],
  option: Described<readonly NoInfer<Word>[]> & { default: readonly NoInfer<Word>[] },
): Option<readonly Word[]> {
  return { ...option, kind: 'table', choices, rows: option.default.length };
}

/** Fills in the defaults and checks what was given. Values may be text, as the command line gives them. */
export function resolveOptions<Table extends OptionTable>(
  table: Table,
  given: Readonly<Record<string, unknown>> = {},
  noun: string = 'option',
): OptionsOf<Table> {
  const names = Object.keys(table);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const known = names.length > 0 ? `The ${noun}s are ${listed(names)}.` : 'This takes none.';
    throw new Refused('unknown-option', `There is no ${noun} "${unknown}". ${known}`);
  }
  const values: OptionValues = {};
  for (const [name, option] of Object.entries(table)) {
    const raw = given[name] ?? option.default;
    const value = raw === undefined ? undefined : read(option, raw);
    if (value === undefined) {
      const instead = raw === undefined ? ', and has to be given' : `, not "${String(raw)}"`;
      const lead = option.label.toLowerCase() === name.toLowerCase() ? 'The' : `${option.label}: the`;
      throw new Refused('bad-option', `${lead} ${noun} ${name} must be ${rangeInWords(option)}${instead}.`);
    }
    values[name] = value;
  }
  return values as OptionsOf<Table>;
}

/** Checks the options that were given and gives them their proper types, without filling in the rest. */
export function givenOptions(table: OptionTable, given: Readonly<Record<string, unknown>>): OptionValues {
  return Object.fromEntries(Object.entries(resolveOptions(table, given)).filter(([name]) => name in given));
}

const SWITCH_WORDS = new Map([
  ...['true', 'on', 'yes'].map((word) => [word, true] as const),
  ...['false', 'off', 'no'].map((word) => [word, false] as const),
]);

function read(range: OptionRange, raw: unknown): OptionValue | undefined {
  const text = String(raw).trim().toLowerCase();
  switch (range.kind) {
    case 'switch':
      return SWITCH_WORDS.get(text);
    case 'choice':
      return range.choices.find((choice) => choice.toLowerCase() === text);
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

export function rangeInWords(range: OptionRange): string {
  switch (range.kind) {
    case 'switch':
      return 'true or false';
    case 'choice':
      return listed(range.choices, 'or');
    case 'table':
      return `${range.rows} results with commas between, each ${listed(range.choices, 'or')}`;
    case 'number':
      return listed(
        [...range.words, `a ${range.whole ? 'whole ' : ''}number from ${range.min} to ${range.max}`],
        'or',
      );
  }
}
