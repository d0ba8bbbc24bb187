// What is stored of a battle. Each entry carries its own results and words, so opening one needs no rule.
import { z } from 'zod';
import { planKindSchema, roleSchema } from '../../core/rules/battle-plan';
import { idSchema } from '../../core/schemas';
import { TEMPERAMENTS } from '../../core/temperament';
import { zoneSchema } from '../ground';
import { ARMY_IDS, type Setup } from '../setup';

const words = z.string().max(5000);

const pieceSchema = z.object({
  /** "enemy-1", "mine-1" or "blind-1". */
  id: idSchema,
  /** A `hidden` unit is under a blind or off the table. A `lifted` blind has been met. One that `left` marched off. */
  status: z.enum(['seen', 'hidden', 'fled', 'left', 'blind', 'lifted']),
  zone: zoneSchema.nullable(),
  strength: z.int().min(0),
  /** The turns' marching that it has done towards the next zone. */
  progress: z.number(),
  /** The unit under a blind. A dummy has none. */
  hides: idSchema.optional(),
});
export type Piece = z.infer<typeof pieceSchema>;

const taskSchema = z.object({ unit: idSchema, role: roleSchema, to: zoneSchema });
export type Task = z.infer<typeof taskSchema>;

const planSchema = z.object({
  kind: planKindSchema,
  why: words,
  /** The wing that strikes: 1 is on the player's right. */
  wing: z.literal([-1, 1]),
  /** The turn in which it was made, and his lead then, in shares of an army. */
  turn: z.int(),
  lead: z.number(),
  stage: z.enum(['opening', 'committed', 'quit']),
  failed: z.array(planKindSchema),
  tasks: z.array(taskSchema),
});
export type Plan = z.infer<typeof planSchema>;

export const OFFICER_CHARACTERS = ['steady', 'rash', 'timid', 'slow', 'headstrong'] as const;

const officerSchema = z.object({
  name: words,
  character: z.enum(OFFICER_CHARACTERS),
  units: z.array(idSchema),
});
export type Officer = z.infer<typeof officerSchema>;

/** A flank march comes on in its turn. A reserve comes when it is needed, and by its turn at the latest. */
const arrivalSchema = z.object({ unit: idSchema, by: z.enum(['reserve', 'left', 'right']), turn: z.int() });
export type Arrival = z.infer<typeof arrivalSchema>;

const deedSchema = z.object({
  order: z.enum([
    'advance',
    'flank',
    'charge',
    'fight',
    'shoot',
    'skirmish',
    'hold',
    'rally',
    'withdraw',
    'follow',
    'exit',
  ]),
  /** To follow the unit's name and a colon. */
  words,
  target: idSchema.nullable(),
  /** The zone that it makes for. */
  aim: zoneSchema.nullable(),
  /** Where the sheet expects it to end the turn. Null is off the table. */
  zone: zoneSchema.nullable(),
  progress: z.number(),
});
export type Deed = z.infer<typeof deedSchema>;

/** Until its question is answered, an order's own words cover both cases. */
const orderSchema = deedSchema.extend({
  unit: idSchema,
  from: zoneSchema,
  /** The officer who has put his own order in place of the general's. */
  disobeyedBy: words.optional(),
  fork: z.object({ question: z.int().min(0), yes: deedSchema, no: deedSchema }).optional(),
});
export type Order = z.infer<typeof orderSchema>;

/** The pieces that an entry changes, as they are after it. */
const pieces = z.array(pieceSchema);

export const entrySchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('deployed'),
    pieces,
    plan: planSchema,
    character: z.enum(TEMPERAMENTS),
    officers: z.array(officerSchema),
    arrivals: z.array(arrivalSchema),
  }),
  z.object({
    type: z.literal('ordered'),
    pieces,
    plan: planSchema,
    /** The zones that he thinks of as his. */
    held: z.array(zoneSchema),
    news: z.array(words),
    /** `line` is as it stands in its table. */
    surprises: z.array(z.object({ line: words, words })),
    questions: z.array(words),
    orders: z.array(orderSchema),
  }),
  z.object({ type: z.literal('answered'), pieces, question: z.int().min(0), yes: z.boolean() }),
  /** `news` tells of the blinds that were met. */
  z.object({ type: z.literal('marked'), pieces, news: z.array(words) }),
  z.object({ type: z.literal('asked'), question: words, chance: z.int(), roll: z.int(), answer: words }),
  z.object({ type: z.literal('ended'), winner: z.enum(ARMY_IDS).nullable() }),
]);
export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;

export interface Battle {
  setup: Setup;
  seed: string;
  /** The deployment comes first. */
  entries: Entry[];
  /** How often the player has taken back something that showed him what was secret. */
  retaken: number;
}
