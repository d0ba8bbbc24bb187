import { z } from 'zod';
import { idSchema } from '../../core/schemas';
import { HERO_FATES } from '../tables';
import { goldSchema } from '../template/common';

export const TYPED_FATES = ['unhurt', ...HERO_FATES] as const;
export type TypedFate = (typeof TYPED_FATES)[number];

export const FATE_NAMES: Record<TypedFate | 'rested', string> = {
  unhurt: 'Unhurt',
  recovered: 'Fell, recovers',
  hardened: 'Gains a trait',
  absent: 'Misses a battle',
  wounded: 'Wounded',
  captured: 'Captured',
  dead: 'Dead',
  rested: 'Sat it out',
};

const count = z.int().min(0).max(1000).optional();

export const heroLineSchema = z.object({
  hero: idSchema,
  fate: z.enum(TYPED_FATES).optional(),
  earned: count,
  /** The name of what he takes on rising a level. Any other leaves him the point of command. */
  gift: z.string().max(120).optional(),
});

/** The user's changes to a drafted aftermath. What he leaves alone follows from the tables. */
export const amendmentsSchema = z.object({
  units: z
    .array(
      z.object({
        unit: idSchema,
        lost: count,
        returned: count,
        earned: count,
        /** The name of what it takes on its promotion. */
        perk: z.string().max(120).optional(),
        /** In place of those that the table gives. */
        honours: z.array(z.string().trim().min(1).max(120)).max(10).optional(),
      }),
    )
    .default([]),
  heroes: z.array(heroLineSchema).default([]),
  spoils: z.array(z.object({ side: idSchema, amount: goldSchema })).default([]),
  /** What is added to the user's own counters. */
  tallies: z
    .array(z.object({ counter: idSchema, holder: idSchema, add: z.int().min(-1_000_000).max(1_000_000) }))
    .default([]),
});
export type Amendments = z.infer<typeof amendmentsSchema>;

export const NO_AMENDMENTS: Amendments = { units: [], heroes: [], spoils: [], tallies: [] };

export function isAmended(amendments: Amendments): boolean {
  return Object.values(amendments).some((list) => list.length > 0);
}
