import { z } from 'zod';
import { present, withId } from '../../core/refusal';
import { idSchema, nameSchema, sideSchema } from '../../core/schemas';
import { tableSchema } from '../../kit/scenario';
import { GROUNDS } from '../../space/random-table';
import { spotSchema } from '../chart';
import { chartedSchema, entriesSchema, goldSchema, proseSchema, successorsSchema } from './common';
import { eventsSchema } from './events';
import { rulerSchema } from './rulers';

export const MOST_NATIONS = 8;

export const PLACE_KINDS = [
  'castle',
  'town',
  'village',
  'tower',
  'shrine',
  'barrow',
  'bridge',
  'wilds',
] as const;

const placeSchema = z.object({
  id: idSchema,
  /** As it reads in a sentence: "the Dark Wood". */
  name: nameSchema,
  at: spotSchema,
  label: z.enum(['left', 'right', 'below']).default('below'),
  /** How it is drawn. No rule reads it. */
  kind: z.enum(PLACE_KINDS),
  /** The country that its battles are fought in, unless it has a table of its own. */
  ground: z.enum(GROUNDS),
  table: tableSchema.optional(),
  /** Gold each turn, while it is joined to home. */
  income: z.int().min(0).max(1000),
  /** A new unit can be raised here each turn. */
  recruits: z.boolean().default(false),
  /** The turns that an enemy must stand here, after the one in which he comes, before it falls. */
  walls: z.int().min(0).max(10).default(0),
  /** What it counts for towards victory. */
  worth: z.int().min(0).max(100).default(1),
  holder: idSchema.nullable().default(null),
  /** Allies who join a side the first time that it holds the place. */
  oath: z.object({ side: idSchema, name: nameSchema, text: proseSchema, units: entriesSchema }).optional(),
});
export type Place = z.infer<typeof placeSchema>;

const powerSchema = z.object({
  side: sideSchema,
  /** Supply runs from here. */
  capital: z.string().max(100),
  treasury: goldSchema,
  /** The first hero of the first force leads the side. */
  forces: z.array(z.object({ name: nameSchema, place: z.string().max(100), units: entriesSchema })).max(20),
  /** The kinds of unit that it can raise. */
  levies: entriesSchema,
  successors: successorsSchema,
  /** Its ruler, and then his heirs in order. */
  dynasty: z.array(rulerSchema).max(20).optional(),
  /** The epilogue if it wins. */
  triumph: proseSchema.default(''),
});
export type Power = z.infer<typeof powerSchema>;

const pairsSchema = z.array(z.tuple([idSchema, idSchema])).max(400);

export const mapSchema = chartedSchema.extend({
  shape: z.literal('map'),
  powers: z.array(powerSchema).min(2).max(MOST_NATIONS),
  places: z.array(placeSchema).max(100),
  roads: pairsSchema,
  /** Ways by sea, between two ports. */
  crossings: pairsSchema.optional(),
  /** The pairs of nations that begin at war or allied; the rest are at peace. Without it, all are at war to the end. */
  diplomacy: z.object({ wars: pairsSchema, alliances: pairsSchema }).optional(),
  /** The year in which the war begins. Without it there are no seasons, and so no winter. */
  firstYear: z.int().min(1).max(100_000).optional(),
  /** The gold that a unit costs each turn, as a percentage of its price. */
  upkeep: z.int().min(0).max(100).optional(),
  /** A nation that has lost home ground is given levies. */
  militia: z.boolean().optional(),
  /** One is drawn for each turn after the first. */
  events: eventsSchema,
  /** The most units in one force. */
  mostUnits: z.int().min(1).max(30),
  victory: z.object({
    /** The worth of places that wins at once. */
    worth: z.int().min(1).max(10_000).nullable(),
    capital: z.boolean(),
    leader: z.boolean(),
    /** After this turn, the side whose places are worth more has won. */
    turns: z.int().min(1).max(200),
  }),
});
export type WarMap = z.infer<typeof mapSchema>;
export type WrittenMap = z.input<typeof mapSchema>;

export function placeOf({ places }: WarMap, id: string | null): Place {
  return withId(places, id);
}

export function powerOf({ powers }: WarMap, side: string): Power {
  return present(
    powers.find((power) => power.side.id === side),
    'nation',
  );
}
