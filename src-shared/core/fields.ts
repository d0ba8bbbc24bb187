import { z } from 'zod';
import { memoized } from './memoized';
import { keyInWords } from './words';

// Text comes first, or Vue would take an empty text that is passed as a prop for `true`.
export type Cell = string | number | boolean;
/** One line of a table of records, such as a spell or a weapon. */
export type Row = { readonly id: string; readonly name: string } & { readonly [column: string]: Cell };
export type OptionValue = Cell | readonly string[] | readonly Row[];
type Schemas = Record<string, z.ZodType<OptionValue>>;

/** What a table of records, such as a list of spells, knows beyond its columns. */
export interface RecordRules<Kind extends Row = Row> {
  /** What one row is: "spell". */
  noun: string;
  /** The user may add rows. Those of the default are always there, since scenarios may name them. */
  extendable: boolean;
  /** The columns that mean anything for this row, each with its choices narrowed to those that do. */
  columnsFor?(row: Kind): Schemas;
  /** The row in a sentence. */
  inWords?(row: Kind): string;
}

/** What `.meta()` may say about a schema that a form shows. */
interface FieldMeta {
  /** The field's key in words unless given. */
  title?: string;
  description?: string;
  /** Follows a number: `+` or `"`. */
  suffix?: string;
  /** What it means to leave the field empty: "Full", "None". */
  blank?: string;
  /** Words for the choices of an enum whose own spelling will not do. */
  names?: Record<string, string>;
  /** What each choice of an enum does, shown on hover. */
  hints?: Record<string, string>;
  /** The array has a result for each face of a die with so many faces. */
  faces?: number;
  /** It can be set by name, and no form shows it. */
  unlisted?: boolean;
  records?: RecordRules;
  /** The text is the id of a row in this other option, which is a table of records. */
  rowOf?: string;
}

type Choices = { value: string | number; label: string; hint?: string }[];

type Control =
  | { kind: 'switch' }
  | { kind: 'text'; longest: number; rowOf?: string | undefined }
  | { kind: 'number'; min: number; max: number; whole: boolean; words: readonly string[] }
  | { kind: 'choice' | 'set'; choices: Choices }
  | { kind: 'table'; choices: Choices; faces: number }
  | { kind: 'group'; fields: KeyedField[] }
  | ({ kind: 'records'; columns: Schemas } & RecordRules);

/** A schema as forms, rulebooks and the command line describe it. */
export type Field = Control & {
  schema: z.ZodType;
  label: string;
  description: string;
  suffix?: string;
  blank?: string;
  unlisted?: boolean;
  default?: OptionValue;
  /** How "nothing" is stored, where the field may be left empty. */
  empty?: 'absent' | 'null';
};
export type KeyedField = Field & { key: string };
export type RecordsField = Extract<Field, { kind: 'records' }>;

const UNSHOWN = ['id', 'at'];
/** The furthest that a form goes where a number has no limit of its own. */
const LARGEST = 999;

function numberControl(schema: z.ZodNumber, words: readonly string[]): Control {
  const [whole, low, high] = [schema.format === 'safeint', schema.minValue ?? 0, schema.maxValue ?? Infinity];
  // The lower bound may be one that the number has to exceed.
  const min = schema.safeParse(low).success ? low : low + (whole ? 1 : 0.5);
  const max = high < Number.MAX_SAFE_INTEGER ? high : LARGEST;
  return { kind: 'number', whole, words, min: Math.max(min, -LARGEST), max };
}

function controlOf(schema: z.ZodType, meta: FieldMeta): Control {
  if (schema instanceof z.ZodBoolean) return { kind: 'switch' };
  if (schema instanceof z.ZodString)
    return { kind: 'text', longest: schema.maxLength ?? Infinity, rowOf: meta.rowOf };
  if (schema instanceof z.ZodNumber) return numberControl(schema, []);
  if (schema instanceof z.ZodObject) return { kind: 'group', fields: fieldsOf(schema) };
  if (schema instanceof z.ZodEnum) {
    const choices = schema.options.map((value) => ({
      value,
      label: meta.names?.[value] ?? keyInWords(String(value)),
      hint: meta.hints?.[value],
    }));
    return { kind: 'choice', choices };
  }
  if (schema instanceof z.ZodUnion) {
    const [words, last] = schema.options as z.ZodType[];
    if (words instanceof z.ZodEnum && last instanceof z.ZodNumber)
      return numberControl(last, words.options.map(String));
  }
  if (schema instanceof z.ZodArray) {
    const member = schema.element as z.ZodType;
    if (meta.records && member instanceof z.ZodObject)
      return { kind: 'records', columns: member.omit({ id: true, name: true }).shape, ...meta.records };
    const control = controlOf(member, { ...meta, ...member.meta() });
    if (control.kind === 'choice')
      return meta.faces ? { ...control, kind: 'table', faces: meta.faces } : { ...control, kind: 'set' };
  }
  throw new Error(`No form can show a field of the type ${schema.type}`);
}

function describe(schema: z.ZodType, outer: FieldMeta = {}): Field {
  const meta = { ...(schema.meta() as FieldMeta | undefined), ...outer };
  const inner = (): Field => ({ ...describe((schema as z.ZodOptional<z.ZodType>).unwrap(), meta), schema });
  if (schema instanceof z.ZodDefault) return { ...inner(), default: schema.def.defaultValue as OptionValue };
  if (schema instanceof z.ZodLazy) return inner();
  if (schema instanceof z.ZodNullable) return { ...inner(), empty: 'null' };
  if (schema instanceof z.ZodOptional) return { empty: 'absent', ...inner() };
  const { title = '', description = '', suffix, blank, unlisted } = meta;
  return { schema, label: title, description, suffix, blank, unlisted, ...controlOf(schema, meta) };
}

/** The schema may be text, a number, a switch, an enum, an array of an enum, or an object of the same. */
export const fieldOf = memoized((schema: z.ZodType): Field => describe(schema));

/** The fields of an object's schema, or of a table of options. No form shows `id` or a unit's place, `at`. */
export const fieldsOf = memoized((schemas: z.ZodType | Schemas): KeyedField[] => {
  const members =
    schemas instanceof z.ZodObject
      ? Object.entries<z.ZodType>(schemas.shape).filter(([key]) => !UNSHOWN.includes(key))
      : Object.entries(schemas as Schemas);
  return members.map(([key, schema]) => ({
    ...fieldOf(schema),
    key,
    label: fieldOf(schema).label || keyInWords(key),
  }));
});
