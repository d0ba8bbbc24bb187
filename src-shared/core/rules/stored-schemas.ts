// Schemas for what rules make and the books keep, for when it comes back in a shared file.
import { z } from 'zod';
import type { Roll } from '../dice/roll';
import type { OptionValues } from '../options';
import type { Outcome } from './rules';

export const [text, count] = [z.string(), z.int().min(0).max(1_000_000)];
export const storedName = text.min(1).max(120);

const cell = z.union([text, z.number(), z.boolean()]);
const row = z.object({ id: text, name: text }).catchall(cell);
export const optionValuesSchema: z.ZodType<OptionValues> = z.record(
  text,
  z.union([cell, z.array(text), z.array(row)]),
);

export const modifierSchema = z.looseObject({
  reason: text,
  add: z.number().optional(),
  dice: z.int().optional(),
  edge: z.enum(['advantage', 'disadvantage']).optional(),
  reroll: z.enum(['failure', 'ones']).optional(),
});
export const rollPurposeSchema = z.looseObject({
  name: text,
  side: text.nullable(),
  roller: text.nullable(),
  sides: count,
});
export const rollSchema: z.ZodType<Roll> = rollPurposeSchema.extend({
  faces: z.array(count),
  modifiers: z.array(modifierSchema),
  total: z.number(),
  passed: z.boolean().nullable(),
});

const amount = z.number();
export const outcomeSchema: z.ZodType<Outcome> = z.looseObject({
  winner: text.nullable(),
  turns: count,
  places: z.array(z.object({ side: text, place: count.nullable() })),
  casualties: z.array(
    z.looseObject({ rosterId: text, side: text, fielded: amount, lost: amount, broke: amount }),
  ),
  stats: z.record(text, amount),
});
