import { z } from 'zod';
import { sentenceCase } from '../core/words';
import type { Armoury, Entry, FieldMeta } from '../kit/armoury';

interface FieldOption {
  value: string | number;
  label: string;
  hint?: string;
}

type Control =
  | { kind: 'text' | 'switch' }
  | { kind: 'number'; min: number; max: number; whole: boolean }
  | { kind: 'choice' | 'set'; choices: FieldOption[] }
  | { kind: 'group'; fields: Field[] };

/** One field of a form. `empty` says how "nothing" is stored, where a field may be left empty. */
export type Field = Control & FieldMeta & { key: string; title: string; empty?: 'absent' | 'null' };

/** As much of JSON Schema as an armoury's schema gives. */
interface Described extends FieldMeta {
  type?: string;
  enum?: (string | number)[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  items?: Described;
  anyOf?: Described[];
  properties?: Record<string, Described>;
  required?: string[];
}

const UNSHOWN = ['id', 'at'];
const LARGEST = 999;

/** "fightValue" and "fight-value" are both "Fight value". */
export function keyInWords(key: string): string {
  return sentenceCase(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' '));
}

function choicesOf({ enum: values = [], hints }: Described): FieldOption[] {
  return values.map((value) => ({ value, label: keyInWords(String(value)), hint: hints?.[value] }));
}

function controlFor(key: string, node: Described): Control {
  if (node.enum) return { kind: 'choice', choices: choicesOf(node) };
  if (node.items?.enum) return { kind: 'set', choices: choicesOf({ hints: node.hints, ...node.items }) };
  if (node.type === 'object') return { kind: 'group', fields: fieldsIn(node) };
  if (node.type === 'string') return { kind: 'text' };
  if (node.type === 'boolean') return { kind: 'switch' };
  if (node.type !== 'integer' && node.type !== 'number') throw new Error(`No form can show the field ${key}`);
  const whole = node.type === 'integer';
  const min = node.minimum ?? (node.exclusiveMinimum ?? 0) + (whole ? 1 : 0.5);
  return {
    kind: 'number',
    whole,
    min: Math.max(min, -LARGEST),
    max: Math.min(node.maximum ?? LARGEST, LARGEST),
  };
}

function fieldsIn({ properties = {}, required = [] }: Described): Field[] {
  return Object.entries(properties)
    .filter(([key]) => !UNSHOWN.includes(key))
    .map(([key, outer]) => {
      const node = { ...outer.anyOf?.findLast(({ type }) => type !== 'null'), ...outer };
      const nullable = outer.anyOf?.some(({ type }) => type === 'null');
      const empty = nullable ? 'null' : required.includes(key) ? undefined : 'absent';
      const { title = keyInWords(key), description, suffix, blank } = node;
      return { key, title, description, suffix, blank, empty, ...controlFor(key, node) };
    });
}

/** The form for an armoury's schema. */
export function fieldsOf(schema: z.ZodType): Field[] {
  return fieldsIn(z.toJSONSchema(schema) as Described);
}

/** The form for one unit. */
export function formFor(armoury: Armoury, entry: Entry): Field[] {
  return fieldsOf(armoury.formOf?.(entry) ?? armoury.schema);
}

/** A copy with one member changed, or taken out if the value is undefined, which JSON could not keep. */
export function withMember<Holder extends object>(holder: Holder, key: string, value: unknown): Holder {
  const changed: Record<string, unknown> = { ...holder, [key]: value };
  if (value === undefined) delete changed[key];
  return changed as Holder;
}
