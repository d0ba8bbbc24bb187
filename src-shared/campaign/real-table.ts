import { z } from 'zod';
import { idSchema, nameSchema } from '../core/schemas';
import type { Rating, CampaignSupport } from '../kit/campaign-support';

/** The rules of a campaign whose battles are all fought on a real table, under rules that Sandtable does not have. */
export const REAL_TABLE = 'tabletop';

const cardSchema = z.object({
  points: z.number().min(0).max(1_000_000).optional(),
  /** What it counts for on a map, at full strength. A plain unit of foot is 10. */
  might: z.number().min(1).max(1000).optional(),
  /** Whatever its owner typed or imported. No rule reads them. */
  stats: z
    .array(z.object({ label: nameSchema, value: z.string().max(2000) }))
    .max(200)
    .default([]),
});
export type Card = z.infer<typeof cardSchema>;

const named = cardSchema.extend({ id: idSchema, name: nameSchema });

export const paperUnitSchema = named.extend({
  kind: z.string().trim().max(120).default(''),
  strength: z.int().min(1).max(1000).default(1),
  /** The entry is itself a hero. */
  isHero: z.boolean().default(false),
  hero: named.optional(),
});
export type PaperUnit = z.infer<typeof paperUnitSchema>;

function cardOf({ points, might, stats }: Card): Card {
  return { ...(points !== undefined && { points }), ...(might !== undefined && { might }), stats };
}

function ratingsOf({ points, stats }: Card): Rating[] {
  return points === undefined ? stats : [{ label: 'Points', value: String(points) }, ...stats];
}

export const PAPER_MUSTER: CampaignSupport<PaperUnit, Card, Card> = {
  measure: 'model',
  qualities: ['green', 'regular', 'veteran', 'elite'],
  enrol(entry) {
    const { id, name, kind, strength, isHero } = entry;
    const leader = isHero ? entry : entry.hero;
    const unit = {
      id,
      name,
      kind,
      profile: cardOf(entry),
      quality: 'regular',
      strength,
      fullStrength: strength,
    };
    return {
      unit: isHero ? null : unit,
      hero: leader
        ? { id: leader.id, name: leader.name, kind: isHero ? kind : '', profile: cardOf(leader) }
        : null,
    };
  },
  field: ({ id, name, profile, strength }) => ({ id, name, kind: '', strength, isHero: false, ...profile }),
  led: (entry, { id, name, profile }) =>
    entry
      ? { ...entry, hero: { id, name, ...profile } }
      : { id, name, kind: '', strength: 1, isHero: true, ...profile },
  rateUnit: ({ profile }) => ratingsOf(profile),
  rateHero: ({ profile }) => ratingsOf(profile),
};
