import { z } from 'zod';
import { colourSchema, idSchema, liverySchema, nameSchema } from '../../core/schemas';
import { TEMPERAMENTS } from '../../core/temperament';
import { playerSchema } from '../../players/levels';
import { fixtureSchema } from '../club/fixture';
import { HERO_STATUSES } from '../record/campaign';
import { relationSchema } from '../record/statecraft';
import { markSchema, tablesSchema } from '../tables';
import { counterSchema, entrySchema, goldSchema, HOLDERS } from '../template/common';
import { eventsSchema } from '../template/events';
import { pointsSchema } from '../template/template';

const count = z.int().min(0).max(1000);
const words = z.string().trim().max(120);
const annotations = {
  name: nameSchema,
  tags: z.array(nameSchema).max(50),
  counters: z.record(counterSchema.shape.id, z.int().min(-1_000_000).max(1_000_000)),
};
/** The same troops under another profile, as an entry of the army builder. */
const reprofile = { entry: entrySchema.optional() };

function changing<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{
  type: z.ZodLiteral<Type>;
  id: typeof idSchema;
  set: ReturnType<z.ZodObject<Shape>['partial']>;
}> {
  return z.object({ type: z.literal(type), id: idSchema, set: z.object(shape).partial() }) as never;
}

/** One change by the umpire's hand. */
export const rulingSchema = z.discriminatedUnion('type', [
  changing('side', {
    ...annotations,
    colour: colourSchema,
    emblem: idSchema,
    player: words,
    commander: playerSchema,
    retired: z.boolean(),
    gold: goldSchema,
  }),
  changing('unit', {
    ...annotations,
    strength: count,
    experience: count,
    force: idSchema,
    honours: z.array(nameSchema).max(200),
  }).extend(reprofile),
  changing('hero', {
    ...annotations,
    epithet: words,
    emblem: idSchema,
    temperament: z.enum(TEMPERAMENTS),
    status: z.enum(HERO_STATUSES),
    experience: count,
    marks: z.array(markSchema).max(50),
    force: idSchema,
    unit: idSchema.nullable(),
    heir: idSchema.nullable(),
    captor: idSchema,
  }).extend(reprofile),
  changing('force', { name: nameSchema, place: idSchema }),
  changing('place', { holder: idSchema.nullable() }),
  /** On a map they form a new force at `place`, which is the side's capital unless given. */
  z.object({
    type: z.literal('enlist'),
    side: idSchema,
    units: z.array(entrySchema).min(1).max(500),
    place: idSchema.optional(),
  }),
  z.object({
    type: z.literal('join'),
    side: liverySchema,
    player: words.default(''),
    units: z.array(entrySchema).max(500).default([]),
  }),
  z.object({ type: z.literal('addCounter'), name: nameSchema, on: z.enum(HOLDERS) }),
  z.object({ type: z.literal('dropCounter'), id: idSchema }),
  /** From a battle that has yet to be begun. */
  z.object({
    type: z.literal('rules'),
    from: z.int().min(1).max(100_000),
    options: z.record(z.string(), z.unknown()),
    tables: tablesSchema,
  }),
  /** The record of an old battle. Only in a club can it be struck out, or have other `camps`. */
  z.object({
    type: z.literal('record'),
    battle: z.int().min(1),
    winner: idSchema.nullable(),
    date: z.iso.date().nullable(),
    camps: fixtureSchema.shape.camps.optional(),
    struck: z.boolean().optional(),
  }),
  z.object({ type: z.literal('points'), points: pointsSchema }),
  z.object({
    type: z.literal('relation'),
    sides: z.tuple([idSchema, idSchema]),
    state: relationSchema.shape.state,
  }),
  z.object({ type: z.literal('events'), events: eventsSchema }),
  z.object({ type: z.literal('fog'), on: z.boolean() }),
  /** Without a winner, a club's table decides. */
  z.object({ type: z.literal('end'), winner: idSchema.nullable().optional() }),
  /** Opens a club's books again. */
  z.object({ type: z.literal('resume') }),
]);
export type Ruling = z.infer<typeof rulingSchema>;
export type RulingOn<Type extends Ruling['type']> = Extract<Ruling, { type: Type }>;
