import { z } from 'zod';
import { idSchema, nameSchema } from '../../core/schemas';

export const CHARACTERS = [
  'ambitious',
  'cautious',
  'honourable',
  'treacherous',
  'vengeful',
  'greedy',
] as const;
export type Character = (typeof CHARACTERS)[number];

/** What a ruler wants from the war. */
const aimSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('claim'), place: idSchema }),
  /** To have that nation pay him tribute, or see it fall. */
  z.object({ kind: z.literal('humble'), side: idSchema }),
  z.object({ kind: z.literal('grow'), places: z.int().min(1).max(100) }),
  /** To keep what his nation began with. */
  z.object({ kind: z.literal('keep') }),
]);
export type WarAim = z.infer<typeof aimSchema>;

/** A hero of his side who has his name, or an id made from it, is the same person. */
export const rulerSchema = z.object({
  /** "Queen", "Margrave". */
  title: z.string().trim().max(60),
  name: nameSchema,
  /** When the war begins. */
  age: z.int().min(0).max(120),
  character: z.enum(CHARACTERS),
  aim: aimSchema,
});
export type Ruler = z.infer<typeof rulerSchema>;
