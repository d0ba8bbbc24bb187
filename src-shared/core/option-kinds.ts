// Short ways to write the usual options. Each gives a plain Zod schema.
import { z } from 'zod';
import type { RecordRules } from './fields';
import {
  MOST_ROWS,
  type Option,
  type OptionsOf,
  type OptionTable,
  type OptionValue,
  type Row,
} from './options';
import { nameKey } from './words';

interface About<T> {
  label: string;
  description: string;
  /** Left out only for a parameter that must be given. */
  default?: T;
  /** Words for the choices whose own spelling will not do. */
  names?: Readonly<Record<string, string>>;
  /** It can be set by name, and no form shows it. */
  unlisted?: boolean;
}
const [LONGEST_NAME, LONGEST_ID] = [60, 70];

type Range = { min: number; max: number };

function option<T extends OptionValue>(schema: z.ZodType<T>, about: About<T>, more: object = {}): Option<T> {
  const { label: title, description, names, unlisted, default: usual } = about;
  const filled = usual === undefined ? schema : schema.default(usual as z.util.NoUndefined<T>);
  return filled.register(z.globalRegistry, { title, description, names, unlisted, ...more });
}

export function toggle(about: About<boolean>): Option<boolean> {
  return option(z.boolean(), about);
}

export function wholeNumber(about: About<number> & Range): Option<number> {
  return option(z.int().min(about.min).max(about.max), about);
}

export function decimal(about: About<number> & Range): Option<number> {
  return option(z.number().min(about.min).max(about.max), about);
}

/** A whole number, or a word such as "d3". */
export function wholeNumberOr<const Word extends string>(
  words: readonly Word[],
  about: About<number | NoInfer<Word>> & Range,
): Option<number | Word> {
  return option<number | Word>(z.union([z.enum(words), z.int().min(about.min).max(about.max)]), about);
}

export function oneOf<const Word extends string>(
  choices: readonly Word[],
  about: About<NoInfer<Word>>,
): Option<Word> {
  return option<Word>(z.enum(choices), about);
}

/** A result for each face of a die, from 1 up. */
export function dieTable<const Word extends string>(
  choices: readonly Word[],
  about: About<readonly NoInfer<Word>[]> & { default: readonly NoInfer<Word>[] },
): Option<readonly Word[]> {
  const faces = about.default.length;
  return option<readonly Word[]>(z.array(z.enum(choices)).length(faces), about, { faces });
}

export function freeText(about: About<string> & { longest: number }): Option<string> {
  return option(z.string().trim().max(about.longest), about);
}

/** One row of the table of records that is the option `table`. */
export function rowFrom(table: string, about: About<string>): Option<string> {
  return option(z.string().trim().max(LONGEST_ID), about, { rowOf: table });
}

export type RowOf<Columns extends OptionTable> = Row & OptionsOf<Columns>;

/** Rows that each have an `id`, a `name` and a value for every column. A default row may lean on the columns' defaults. */
export function recordTable<Columns extends OptionTable>(
  table: RecordRules<RowOf<Columns>> & {
    label: string;
    description: string;
    columns: Columns;
    default: readonly ({ id: string; name: string } & Partial<OptionsOf<NoInfer<Columns>>>)[];
    /** What is wrong with the row as a whole, if anything. */
    faultIn?(row: RowOf<Columns>): string | null;
  },
): Option<readonly RowOf<Columns>[]> {
  const { label, noun, extendable, columnsFor, inWords } = table;
  const unnamed = `${label}: each ${noun} needs a name of 1 to ${LONGEST_NAME} characters.`;
  const row = z.strictObject({
    id: z.string().regex(/^[a-z0-9-]{1,70}$/, {
      error: ({ input }) => `${label}: an id has only small letters, digits and hyphens, unlike "${input}".`,
    }),
    name: z.string(unnamed).trim().min(1, unnamed).max(LONGEST_NAME, unnamed),
    ...table.columns,
  }) as unknown as z.ZodType<RowOf<Columns>>;
  const rows = z
    .array(row)
    .max(MOST_ROWS)
    .superRefine((all, context) => {
      const names = new Set<string>();
      for (const one of all) {
        const [fault, key] = [table.faultIn?.(one), nameKey(one.name)];
        if (fault) context.addIssue(`${one.name}: ${fault}.`);
        if (names.has(key)) context.addIssue(`${label}: two of them are called "${one.name}".`);
        names.add(key);
      }
    });
  const records = { noun, extendable, columnsFor, inWords };
  return option<readonly RowOf<Columns>[]>(
    rows,
    { ...table, default: rows.parse(table.default) },
    { records },
  );
}

export function countOption(
  label: string,
  description: string,
  value: number,
  min: number,
  max: number,
): Option<number> {
  return wholeNumber({ label, description, default: value, min, max });
}

export function inchesOption(
  label: string,
  description: string,
  value: number,
  min: number = 1,
): Option<number> {
  return decimal({ label, description, default: value, min, max: 72 });
}

/** `of` finishes "The share of its ...". */
export function breakingPoint(of: string, share: number = 0.5): Option<number> {
  return decimal({
    label: 'Breaking point',
    description: `The share of its ${of} when an army breaks.`,
    default: share,
    min: Math.min(share, 0.05),
    max: 1,
  });
}

export function turnLimit(turns: number): Option<number> {
  return countOption('Turn limit', 'The last turn, unless the scenario sets an earlier one.', turns, 1, 200);
}
