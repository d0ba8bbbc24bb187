import { z } from 'zod';
import { outcomeSchema, rollSchema, storedName, text } from '../../core/rules/stored-schemas';
import { tollSchema } from '../../kit/arena/fighters';
import { markSchema, perkSchema } from '../tables';
import { amendmentsSchema, heroLineSchema, TYPED_FATES } from './amendments';

export const honourSchema = z.object({
  id: text,
  title: text,
  /** Only one that was chosen on a promotion does anything. */
  perk: perkSchema.optional(),
});
export type Honour = z.infer<typeof honourSchema>;

const heroFateSchema = z.object({
  hero: text,
  fate: z.enum([...TYPED_FATES, 'rested']),
  /** Null unless he fell, and the dice decided. */
  roll: rollSchema.nullable(),
  commanded: z.boolean(),
  earned: z.number(),
  /** The level that he rose to, if he rose. */
  level: z.number().nullable(),
  /** New wounds, traits and curses. */
  marks: z.array(markSchema),
  /** What he could take in place of a point of command, if he rose. */
  offered: z.array(markSchema).optional(),
});
export type HeroFate = z.infer<typeof heroFateSchema>;

const standingSchema = z.object({
  quality: text,
  experience: z.number(),
});
export type UnitGrade = z.infer<typeof standingSchema>;

const unitFateSchema = z.object({
  unit: text,
  fielded: z.number(),
  lost: z.number(),
  /** A die for each loss. Null if none was rolled. */
  roll: rollSchema.nullable(),
  returned: z.number(),
  broke: z.number(),
  earned: z.number(),
  before: standingSchema,
  after: standingSchema,
  honours: z.array(honourSchema),
  /** If it rose in quality: what it could choose, and what it did. */
  promotion: z.object({ offered: z.array(honourSchema), chosen: honourSchema }).optional(),
});
export type UnitFate = z.infer<typeof unitFateSchema>;

/** All that follows from a battle. It is stored as applied, so a later change of rule alters no old campaign. */
const aftermathSchema = amendmentsSchema.pick({ spoils: true, tallies: true }).extend({
  units: z.array(unitFateSchema),
  heroes: z.array(heroFateSchema),
});
export type Aftermath = z.infer<typeof aftermathSchema>;

/** One army on the day. It goes by its first side, and the rest are that side's allies. */
const campSchema = z.object({
  sides: z.tuple([text], text),
  /** Reserves and late arrivals included. */
  units: z.array(text),
  heroes: z.array(text),
  /** Heroes who are with it, and too hurt to fight. */
  resting: z.array(text),
  /** Out of supply, so that none of its losses return. */
  cutOff: z.boolean(),
  /** In a club: those who stayed at home. */
  absent: z.array(text).optional(),
  /** Each unit's strength on screen, kept once a correction of an earlier battle may have changed it. */
  brought: z.record(text, z.number()).optional(),
});
export type CampaignArmy = z.infer<typeof campSchema>;

/** The umpire's later word on a result. The outcome itself stays as it was played or typed. */
const correctionSchema = z.object({
  winner: text.nullable(),
  /** Who held the field. It is the winner, unless the war had already gone on from the old result. */
  field: text.nullable(),
  /** It counts for nothing. */
  struck: z.boolean(),
});

const resultSchema = z.object({
  outcome: outcomeSchema,
  /** One that was `settled` has no replay. */
  source: z.enum(['played', 'computer', 'typed', 'settled']),
  /** Heroes whose fates were settled on the real table. */
  fates: z.array(z.object({ hero: text, fate: z.enum(TYPED_FATES) })),
  /** Both armies' rolls in each clash, where the quick resolver settled it. */
  clashes: z.array(z.array(rollSchema)).optional(),
  correction: correctionSchema.optional(),
});
export type Result = z.infer<typeof resultSchema>;

const meetingSchema = z.object({
  name: text,
  /** The id of a stage or of a place on the map; in a club, a kind of ground. */
  place: text.nullable(),
  /** The battlefield as it reads in a sentence, if it has a name. */
  where: text,
  /** YYYY-MM-DD */
  date: text.nullable(),
  /** On a map, the attacker is first. */
  camps: z.array(campSchema),
});
export type Meeting = z.infer<typeof meetingSchema>;

export const battleSchema = meetingSchema.extend({
  /** From 1. */
  number: z.number(),
  /** Fixes the dice of its aftermath, however it is fought. */
  seed: text,
  /** Null until it is begun on screen or by the computer. */
  matchId: z.number().nullable(),
  result: resultSchema.nullable(),
  amendments: amendmentsSchema,
  /** Null until it has been applied. */
  aftermath: aftermathSchema.nullable(),
});
export type CampaignBattle = z.infer<typeof battleSchema>;

/** A challenge between two heroes, or a haunting, which has one. In its match each hero is a side, by his own id. */
export const heroDuelSchema = z.object({
  /** From 1. */
  number: z.number(),
  name: storedName,
  /** Fixes the dice of its aftermath. */
  seed: text,
  heroes: z.array(text).min(1).max(2),
  /** What a hero is left with if he is cursed in it. */
  curse: markSchema.nullable(),
  /** Null where the computer fought it in passing, with no record. */
  matchId: z.number().nullable(),
  result: z.object({ winner: text.nullable(), tolls: z.array(tollSchema), verdict: text }).nullable(),
  amendments: z.array(heroLineSchema),
  /** Null until its aftermath has been applied. */
  fates: z.array(heroFateSchema).nullable(),
});
export type HeroDuel = z.infer<typeof heroDuelSchema>;
