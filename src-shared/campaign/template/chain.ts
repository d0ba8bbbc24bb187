import { z } from 'zod';
import { withId } from '../../core/refusal';
import { idSchema, nameSchema, sideSchema } from '../../core/schemas';
import { tableSchema, termSchema } from '../../kit/scenario';
import { EDGES } from '../../space/terrain';
import { spotSchema } from '../chart';
import { chartedSchema, entriesSchema, goldSchema, proseSchema, successorsSchema } from './common';
import { eventsSchema } from './events';

const turn = z.int().min(1).max(200);
const edge = z.enum(EDGES);
const camp = z.object({
  edge,
  zone: z.object({ x: z.number(), y: z.number(), width: z.number(), depth: z.number() }),
});

/** One road onward, and what it brings. */
const waySchema = z.object({
  /** A later stage, or an ending. */
  to: z.string().max(100),
  /** What it is called, where there is a choice. */
  name: nameSchema.optional(),
  text: proseSchema,
  gold: goldSchema.optional(),
  /** On a die roll of `on` or less, the army loses this share of its strength. */
  hazard: z
    .object({ name: nameSchema, on: z.int().min(1).max(5), share: z.number().min(0).max(1) })
    .optional(),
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
export type Way = z.infer<typeof waySchema>;

/** Where a result leads. It is itself the first way, and with others the road forks. */
const roadSchema = waySchema.extend({
  /** What the result meant, which is told before the choice. */
  prelude: proseSchema.optional(),
  otherWays: z.array(waySchema).max(3).optional(),
});
export type Road = z.infer<typeof roadSchema>;

export function waysOf(road: Road): Way[] {
  return [road, ...(road.otherWays ?? [])];
}

export function waysFrom({ won, lost }: Pick<Stage, 'won' | 'lost'>): Way[] {
  return [won, lost].flatMap(waysOf);
}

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
  /** The most units of the travelling army that the field has room for. */
  mostFielded: z.int().min(1).max(60).optional(),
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
  treasury: goldSchema.optional(),
  /** Units that can be hired between battles, each once. */
  hirelings: entriesSchema.optional(),
  /** One befalls the army on its way to each battle after the first. */
  events: eventsSchema.optional(),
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
  for (const stage of stages.toReversed())
    ahead.set(stage.id, 1 + Math.max(...waysFrom(stage).map(({ to }) => ahead.get(to) ?? 0)));
  return ahead.get(stages[0]?.id ?? '') ?? 0;
}
