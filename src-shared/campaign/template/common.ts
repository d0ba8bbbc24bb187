import { z } from 'zod';
import { idSchema, nameSchema } from '../../core/schemas';
import { TEMPERAMENTS } from '../../core/temperament';
import type { Entry } from '../../kit/armoury';
import { MOST } from '../../kit/scenario';
import { chartSchema } from '../chart';
import { markSchema, tablesSchema } from '../tables';

export const LONGEST_PROSE = 4000;
export const proseSchema = z.string().max(LONGEST_PROSE);
export const goldSchema = z.int().min(0).max(1_000_000);

const named = z.looseObject({ id: idSchema, name: nameSchema });
/** A unit as the army builder makes it. Only its rule set can check the rest, which `faultsOf` has it do. */
export const entrySchema = named.extend({ hero: named.optional() }) as unknown as z.ZodType<Entry, Entry>;
export const entriesSchema = z.array(entrySchema).max(MOST.units);

/** Those who take up the command in turn, when a side's leader is dead or captured and has no heir in the field. */
export const successorsSchema = z
  .array(z.object({ name: nameSchema, epithet: z.string().max(120) }))
  .max(20)
  .default([]);

/** What a campaign knows of a hero beyond his profile. */
const heroBackgroundSchema = z.object({
  hero: idSchema,
  epithet: z.string().max(120).default(''),
  temperament: z.enum(TEMPERAMENTS).optional(),
  emblem: idSchema.optional(),
  heir: idSchema.optional(),
  marks: z.array(markSchema).max(20).default([]),
  /** Falls on the commander of the army that strikes him down. */
  bane: markSchema.optional(),
});
export type HeroBackground = z.infer<typeof heroBackgroundSchema>;

export const HOLDERS = ['side', 'unit', 'hero'] as const;
/** A number of the user's own, such as favours owed. */
export const counterSchema = z.object({
  id: z.string().regex(/^c\d{1,9}$/),
  name: nameSchema,
  on: z.enum(HOLDERS),
});
export type Counter = z.infer<typeof counterSchema>;

export const commonSchema = z.object({
  id: idSchema,
  name: nameSchema,
  description: proseSchema,
  /** A rule set's id, or `tabletop`. */
  rules: idSchema,
  options: z.record(z.string(), z.unknown()).default({}),
  /** What it calls its gold, if not that. */
  money: z.string().trim().min(1).max(20).optional(),
  tables: tablesSchema,
  lore: z.array(heroBackgroundSchema).max(200).default([]),
  counters: z.array(counterSchema).max(40).default([]),
});

export const chartedSchema = commonSchema.extend({
  chart: chartSchema,
  /** The hash of a stored picture, which is drawn over the chart's width and height in place of its country. */
  picture: z
    .string()
    .regex(/^[0-9a-f]{64}$/)
    .nullable()
    .default(null),
});
