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

/** What is wrong, to follow a colon. */
export function wording(issue: z.core.$ZodRawIssue): string {
  const field = String(issue.path?.findLast((key) => typeof key === 'string') ?? 'it');
  const subject = field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  if (issue.code === 'invalid_type') {
    const kinds: Record<string, string> = {
      int: 'a whole number',
      number: 'a number',
      string: 'text',
      boolean: 'true or false',
    };
    return issue.input === undefined
      ? `${subject} is missing`
      : `${subject} must be ${kinds[issue.expected] ?? 'of another kind'}`;
  }
  if (issue.code !== 'too_big' && issue.code !== 'too_small') return `${subject} is not valid`;
  const limit =
    issue.code === 'too_big'
      ? `at most ${issue.maximum.toLocaleString('en')}`
      : `at least ${issue.minimum.toLocaleString('en')}`;
  if (issue.origin === 'string' || issue.origin === 'array')
    return `${subject} must have ${limit} ${issue.origin === 'string' ? 'characters' : 'entries'}`;
  return `${subject} must be ${limit}`;
}

/**
 * Checks outside input against a schema, and refuses it with the cause of its first fault. With `locate` it also
 * gives the path to the fault, which helps with a file and would only puzzle in a form.
 */
export function checked<T>(schema: z.ZodType<T>, input: unknown, what: string, { locate = false } = {}): T {
  const result = schema.safeParse(input, { error: wording });
  if (result.success) return result.data;
  const { path = [], message = 'it is not valid' } = result.error.issues[0] ?? {};
  throw new Refused(
    'invalid',
    `${what}${locate && path.length > 0 ? ` (${path.join('.')})` : ''}: ${message}.`,
  );
}
