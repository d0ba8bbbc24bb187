import { z } from 'zod';
import { Refused } from './refusal';

// The window's content policy forbids generated code.
z.config({ jitless: true });

export const idSchema = z.string().min(1).max(100);
export const nameSchema = z
  .string()
  .trim()
  .min(1, 'a name cannot be empty')
  .max(120, 'a name can have at most 120 characters');
export const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i, 'a colour is written #rrggbb');
export const liverySchema = z.object({ name: nameSchema, colour: colourSchema, emblem: idSchema });
export const sideSchema = liverySchema.extend({ id: idSchema });

/** Checks outside input against a schema, and refuses it with the place and cause of its first fault. */
export function checked<T>(schema: z.ZodType<T>, input: unknown, what: string): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const place = issue?.path.length ? ` (${issue.path.join('.')})` : '';
  throw new Refused('invalid', `${what}${place}: ${issue?.message ?? 'not valid'}.`);
}
