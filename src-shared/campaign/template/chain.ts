import { z } from 'zod';
import { withId } from '../../core/refusal';
import { idSchema, nameSchema, sideSchema } from '../../core/schemas';
import { tableSchema, termSchema } from '../../kit/scenario';
import { EDGES } from '../../space/terrain';
import { spotSchema } from '../chart';
import { chartedSchema, entriesSchema, proseSchema, successorsSchema } from './common';

const turn = z.int().min(1).max(200);
const edge = z.enum(EDGES);
const camp = z.object({
  edge,
  zone: z.object({ x: z.number(), y: z.number(), width: z.number(), depth: z.number() }),
});

/** Where a result leads, and what it brings. */
const roadSchema = z.object({
  /** A later stage, or an ending. */
  to: z.string().max(100),
  text: proseSchema,
  /** Strength shared among the units that are short. */
  replacements: z.int().min(0).max(1000).default(0),
  /** They join in this order, while the army has room. */
  recruits: entriesSchema.default([]),
  /** How the next battle differs for an army that comes this way. */
  twist: z
    .object({
      text: proseSchema,
      turnLimit: turn.optional(),
      enemyGains: entriesSchema.default([]),
      enemyLoses: z.array(idSchema).default([]),
    })
    .optional(),
});
export type Road = z.infer<typeof roadSchema>;

const stageSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** Its name is written as it reads in a sentence. */
  place: z.object({ name: nameSchema, at: spotSchema, label: z.enum(['left', 'right', 'below']) }),
  briefing: proseSchema,
  table: tableSchema,
  own: camp,
  /** A unit or a hero whose id an earlier stage had is the same one, met again. */
  enemy: camp.extend({
    units: entriesSchema,
    reinforcements: z
      .array(z.object({ turn, edge: edge.optional(), along: z.number().optional(), units: entriesSchema }))
      .max(10)
      .default([]),
  }),
  victory: z.array(termSchema).max(20),
  turnLimit: turn.optional(),
  won: roadSchema,
  /** A drawn battle goes this way too. */
  lost: roadSchema,
});
export type Stage = z.infer<typeof stageSchema>;

const endingSchema = z.object({ id: idSchema, name: nameSchema, won: z.boolean(), text: proseSchema });

export const chainSchema = chartedSchema.extend({
  shape: z.literal('chain'),
  /** The side that travels, from whose point of view roads are won and lost. */
  side: sideSchema,
  enemy: sideSchema,
  /** Its first hero leads it. */
  roster: entriesSchema,
  successors: successorsSchema,
  mostUnits: z.int().min(1).max(60),
  /** The campaign opens with the first. A road leads only to a later one, so every campaign ends. */
  stages: z.array(stageSchema).max(200),
  endings: z.array(endingSchema).max(50),
  /** The ending for an army with nobody left. */
  annihilation: endingSchema.extend({ won: z.literal(false) }),
});
export type Chain = z.infer<typeof chainSchema>;
export type WrittenChain = z.input<typeof chainSchema>;
export type WrittenStage = WrittenChain['stages'][number];

export function stageOf(chain: Chain, id: string | null): Stage {
  return withId(chain.stages, id);
}

/** The number of battles on the longest way through. */
export function lengthOf({ stages }: Chain): number {
  const ahead = new Map<string, number>();
  for (const { id, won, lost } of stages.toReversed())
    ahead.set(id, 1 + Math.max(ahead.get(won.to) ?? 0, ahead.get(lost.to) ?? 0));
  return ahead.get(stages[0]?.id ?? '') ?? 0;
}
