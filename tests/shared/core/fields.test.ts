import { expect, test } from 'vitest';
import { z } from 'zod';
import { fieldOf, fieldsOf } from '@shared/core/fields';
import { resolveOptions } from '@shared/core/options';

test.each([
  [z.int().min(1).max(7).default(2), { kind: 'number', whole: true, min: 1, max: 7, default: 2 }],
  [z.number().positive().optional(), { kind: 'number', whole: false, min: 0.5, max: 999, empty: 'absent' }],
  [z.union([z.enum(['d3']), z.int().min(0).max(9)]), { kind: 'number', words: ['d3'], max: 9 }],
  [z.string().max(60).meta({ title: 'Motto' }).nullable(), { label: 'Motto', longest: 60, empty: 'null' }],
  [z.enum(['fall-back', 'd6']), { kind: 'choice', choices: [{ label: 'Fall back' }, { label: 'd6' }] }],
  [z.array(z.enum(['big']).meta({ names: { big: 'Huge' } })), { kind: 'set', choices: [{ label: 'Huge' }] }],
])('schema %# is described for a form', (schema, field) => {
  expect(fieldOf(schema)).toMatchObject(field);
});

test('a plain Zod schema serves as an option', () => {
  const table = { turnLimit: z.int().min(1).max(9).default(6) };
  expect(fieldsOf(table)).toMatchObject([{ key: 'turnLimit', label: 'Turn limit' }]);
  expect([resolveOptions(table), resolveOptions(table, { turnLimit: '3' })]).toEqual([
    { turnLimit: 6 },
    { turnLimit: 3 },
  ]);
  expect(() => resolveOptions(table, { turnLimit: 10 })).toThrow(
    'The option turnLimit must be a whole number from 1 to 9, not "10".',
  );
});
