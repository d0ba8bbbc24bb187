import { z } from 'zod';

const text = z.string();

/** How two nations stand. */
export const relationSchema = z.object({
  sides: z.tuple([text, text]),
  state: z.enum(['war', 'peace', 'alliance']),
  /** The turn in which that began. */
  since: z.number(),
  /** Each may march through the other's land, as allies always may. */
  passage: z.boolean().optional(),
  /** The last turn in which a war between them would be a betrayal. */
  truceUntil: z.number().optional(),
  tribute: z.object({ payer: text, amount: z.number(), until: z.number() }).optional(),
  /** The one that the other last attacked or defied. */
  wronged: text.optional(),
});
export type Relation = z.infer<typeof relationSchema>;

/** Tribute comes with peace, where there is war. */
export const TREATY_KINDS = ['peace', 'offer-tribute', 'demand-tribute', 'alliance', 'passage'] as const;
export type TreatyKind = (typeof TREATY_KINDS)[number];

/** Why a ruler did something. `about` names the place or the nation in it. */
export const motiveSchema = z.object({
  why: z.enum([
    'will',
    'claim',
    'humble',
    'land',
    'distracted',
    'revenge',
    'defied',
    'ally',
    'passage',
    'league',
    'common-enemy',
    'weary',
    'beaten',
    'content',
    'gold',
    'fear',
    'friendly',
    'winning',
    'distrust',
    'proud',
    'no-need',
    'too-soon',
  ]),
  about: text.optional(),
});
export type Motive = z.infer<typeof motiveSchema>;

export const proposalSchema = z.object({
  from: text,
  to: text,
  kind: z.enum(TREATY_KINDS),
  motive: motiveSchema,
});
export type Proposal = z.infer<typeof proposalSchema>;

/** A foreign force, as a side last saw it. */
const sightingSchema = z.object({
  by: text,
  turn: z.number(),
  force: text,
  name: text,
  side: text,
  place: text,
  units: z.number(),
  might: z.number(),
});
export type Sighting = z.infer<typeof sightingSchema>;

const errandSchema = z.object({ side: text, place: text });

/** What a map adds to a campaign's progress. Each is left out until there is something to say. */
export const statecraftShape = {
  /** Two nations that are not here are at war. */
  relations: z.array(relationSchema).optional(),
  /** Those that wait for a person's answer. */
  proposals: z.array(proposalSchema).optional(),
  /** Who has sent to whom this turn. */
  envoys: z.array(z.tuple([text, text])).optional(),
  /** Nations that have broken a truce or an alliance under their present ruler. */
  oathbreakers: z.array(text).optional(),
  /** By side: the ruler's place in the dynasty. */
  reigns: z.record(text, z.number()).optional(),
  /** Nations whose present ruler has gained his aim. */
  fulfilled: z.array(text).optional(),
  fallen: z.array(text).optional(),
  /** By side: the turn in which its levies last rose. */
  leviedIn: z.record(text, z.number()).optional(),
  sightings: z.array(sightingSchema).optional(),
  /** Where scouts have been this turn. */
  scouted: z.array(errandSchema).optional(),
  /** Where a side has sent for help this turn. */
  helpSought: z.array(errandSchema).optional(),
};
