import { z } from 'zod';
import { memoized } from '../../core/memoized';
import { present, Refused } from '../../core/refusal';
import { count, optionValuesSchema, storedName, text } from '../../core/rules/stored-schemas';
import { sideSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import { TEMPERAMENTS } from '../../core/temperament';
import { playerSchema } from '../../players/levels';
import { orderSchema } from '../march-order';
import { markSchema, tablesSchema } from '../tables';
import { counterSchema } from '../template/common';
import { eventSchema, eventsSchema } from '../template/events';
import { pointsSchema, templateSchema } from '../template/template';
import { battleSchema, heroDuelSchema, honourSchema } from './battle-record';
import { factSchema } from './facts';
import { statecraftShape } from './statecraft';

/** What the user keeps of his own on a side, a unit or a hero. */
const annotatedSchema = z.object({
  tags: z.array(text),
  /** By counter id. */
  counters: z.record(text, z.number()),
});
export type Annotated = z.infer<typeof annotatedSchema>;

/** A side in the campaign. Its gold is not kept here: it follows from the ledger. */
const campaignSideSchema = annotatedSchema.extend({
  ...sideSchema.shape,
  /** `human`, or a computer player's level. */
  commander: playerSchema as z.ZodType<string>,
  /** The club member who plays it. */
  player: text,
  /** He has left the club. His battles stay in the books. */
  retired: z.boolean(),
  leader: text.nullable(),
  successors: z.array(z.object({ name: text, epithet: text })),
});
export type CampaignSide = z.infer<typeof campaignSideSchema>;

const enlistedSchema = annotatedSchema.extend({
  id: text,
  /** Its id in the template. */
  origin: text,
  side: text,
  name: storedName,
  /** Its troop type, in words. */
  kind: text,
  /** The rule set's own, spelled out. */
  profile: z.unknown(),
  experience: z.number(),
  /** On a map, the force that it marches with. */
  force: text.nullable(),
});

/** Its strength is not kept here: it follows from the ledger. */
const unitSchema = enlistedSchema.extend({
  fullStrength: count,
  quality: text,
  honours: z.array(honourSchema),
});
export type Unit = z.infer<typeof unitSchema>;

export const HERO_STATUSES = ['fit', 'recovering', 'captured', 'dead'] as const;

const heroSchema = enlistedSchema.extend({
  epithet: text,
  emblem: text,
  temperament: z.enum(TEMPERAMENTS),
  /** One who is `recovering` misses the next battle. */
  status: z.enum(HERO_STATUSES),
  captor: text.nullable(),
  /** The unit that he likes to ride with. Without one he stands alone, where the rules allow it. */
  unit: text.nullable(),
  heir: text.nullable(),
  marks: z.array(markSchema),
  bane: markSchema.nullable(),
});
export type Hero = z.infer<typeof heroSchema>;

const forceSchema = z.object({
  id: text,
  side: text,
  name: text,
  place: text,
  /** Where it marched from in the last march, if it moved. */
  from: text.nullable(),
  order: orderSchema,
});
export type Force = z.infer<typeof forceSchema>;

/** A place on the map, as the war has left it. */
const holdingSchema = z.object({
  id: text,
  holder: text.nullable(),
  /** Who held it when each side last saw it. */
  reports: z.array(z.object({ side: text, holder: text.nullable() })),
  /** The last turn in which no more units can be raised here: one has been, or it has just changed hands. */
  raisedIn: z.number(),
  sworn: z.boolean(),
  /** The turn in which the enemy sat down before its walls, while he is there. */
  besiegedIn: z.number().nullable(),
});
export type Holding = z.infer<typeof holdingSchema>;

const rulesSchema = z.object({
  /** The first battle that is fought under them. */
  from: z.number(),
  options: optionValuesSchema,
  tables: tablesSchema,
});
export type RulesInForce = z.infer<typeof rulesSchema>;

const endingSchema = z.object({
  name: text,
  winner: text.nullable(),
  text: text,
});
export type Ending = z.infer<typeof endingSchema>;

/** An event that waits for a side's choice. */
const dilemmaSchema = eventSchema.pick({ title: true, text: true }).extend({
  choices: eventSchema.shape.choices.unwrap(),
  /** Its place among the campaign's events, which fixes its die. */
  number: z.number(),
  side: text,
  force: z.object({ id: text, name: text }).nullable(),
  hero: text.nullable(),
});
export type Dilemma = z.infer<typeof dilemmaSchema>;

/** What a chain's army has done since its last battle. */
const campSchema = z.object({ rested: z.boolean(), scouted: z.boolean(), benched: z.array(text) });
export const NEW_CAMP: z.infer<typeof campSchema> = { rested: false, scouted: false, benched: [] };

/** Where the campaign as a whole stands. */
const courseSchema = z.object({
  /** Fixes the dice of aftermaths and events. */
  seed: text,
  /** In order of `from`. */
  rules: z.array(rulesSchema),
  counters: z.array(counterSchema),
  /** What results count for in the league table. */
  points: pointsSchema,
  /** Corrections that changed only a battle's record. One that was carried through is kept with the result. */
  corrections: z.array(z.object({ battle: z.number(), winner: text.nullable(), date: text.nullable() })),
  ending: endingSchema.nullable(),
  /** In a chain: the stage reached, and the road that led there. */
  stage: text.nullable(),
  cameBy: z.object({ stage: text, result: z.enum(['won', 'lost']), way: z.number().optional() }).nullable(),
  /** That road forks, and the army has yet to choose its way. */
  atFork: z.boolean().optional(),
  camp: campSchema.optional(),
  /** The umpire's table of events, in place of the template's. */
  events: eventsSchema.optional(),
  /** Off the map: the last battle to have been followed by an event. */
  eventAfter: z.number().optional(),
  dilemmas: z.array(dilemmaSchema).optional(),
  /** On a map: from 1. */
  turn: z.number(),
  /** The sides whose orders are in. */
  ready: z.array(text),
  /** This turn's marches are made, and only its battles remain. */
  marched: z.boolean(),
  fog: z.boolean(),
  /** The side that a person last played in the window, once one has. */
  watcher: text.optional(),
  /** The side that sees everything this turn. */
  spies: text.nullable(),
  /** The hero whom a revenant visits this turn, until that is settled. */
  haunting: z.object({ hero: text, curse: markSchema }).nullable(),
  ...statecraftShape,
});
export type CampaignProgress = z.infer<typeof courseSchema>;

export type Rows = { [Table in 'sides' | 'units' | 'heroes' | 'forces' | 'places']: Campaign[Table][number] };

/** Sets some of a row's fields, adds a row that is new, or with null removes one. */
const changeSchema = z.discriminatedUnion('table', [
  z.object({
    table: z.enum(['sides', 'units', 'heroes', 'forces', 'places']),
    id: text,
    set: z.looseObject({}).nullable() as z.ZodType<object | null>,
  }),
  z.object({ table: z.literal('course'), id: z.literal(''), set: courseSchema.partial() }),
]);
export type RowChange = z.infer<typeof changeSchema>;

/** One step in the books. All the rows follow from the changes, so the books can be audited and taken back. */
const logEntrySchema = z.object({
  /** Rises from 1, and is never used twice. */
  number: z.number(),
  kind: z.enum([
    'founding',
    'orders',
    'march',
    'meeting',
    'turn',
    'event',
    'council',
    'aftermath',
    'duel',
    'ransom',
    'ruling',
    'clerical',
  ]),
  /** The battle that it closes or corrects. */
  battle: z.number().nullable(),
  facts: z.array(factSchema),
  changes: z.array(changeSchema),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

const strengthPostingSchema = z.object({
  entry: z.number(),
  unit: text,
  kind: z.enum(['initial', 'lost', 'returned', 'recruited']),
  amount: z.number(),
});
export type StrengthPosting = z.infer<typeof strengthPostingSchema>;

const paymentSchema = z.object({
  entry: z.number(),
  side: text,
  kind: z.enum([
    'initial',
    'income',
    'spoils',
    'recruiting',
    'upkeep',
    'tribute',
    'scouting',
    'ransom',
    'event',
    'ruling',
  ]),
  /** Less than nothing for what is paid out. */
  amount: z.number(),
});
export type Payment = z.infer<typeof paymentSchema>;

export const campaignSchema = z.object({
  name: text,
  /** Its own copy, so that nothing outside can change a war under way. */
  template: templateSchema,
  course: courseSchema,
  sides: z.array(campaignSideSchema).readonly(),
  units: z.array(unitSchema).readonly(),
  heroes: z.array(heroSchema).readonly(),
  forces: z.array(forceSchema).readonly(),
  places: z.array(holdingSchema).readonly(),
  /** Only the last can be without its aftermath. */
  battles: z.array(battleSchema).readonly(),
  duels: z.array(heroDuelSchema).readonly(),
  log: z.array(logEntrySchema).readonly(),
  ledger: z.array(strengthPostingSchema).readonly(),
  treasury: z.array(paymentSchema).readonly(),
});
export type Campaign = z.infer<typeof campaignSchema>;

const NOUNS = { sides: 'side', units: 'unit', heroes: 'hero', forces: 'force', places: 'place' } as const;

/** Refuses an id that the campaign does not have. */
export function rowOf<Table extends keyof Rows>(campaign: Campaign, table: Table, id: string): Rows[Table] {
  const row = (campaign[table] as readonly Rows[Table][]).find((known) => known.id === id);
  if (row) return row;
  throw new Refused('not-found', `${campaign.name} has no ${NOUNS[table]} "${id}".`);
}

export const sideOf = (campaign: Campaign, id: SideId): CampaignSide => rowOf(campaign, 'sides', id);
export const unitOf = (campaign: Campaign, id: string): Unit => rowOf(campaign, 'units', id);
export const heroOf = (campaign: Campaign, id: string): Hero => rowOf(campaign, 'heroes', id);
export const forceOf = (campaign: Campaign, id: string): Force => rowOf(campaign, 'forces', id);

/** Routes ask for places by the thousand, and places seldom change. */
const placesById = memoized((places: Campaign['places']) => new Map(places.map((it) => [it.id, it])));
export const holdingOf = (campaign: Campaign, id: string): Holding =>
  placesById(campaign.places).get(id) ?? rowOf(campaign, 'places', id);

/** The number of the first battle whose aftermath is not in. */
export function nextNumber({ battles }: Campaign): number {
  return battles.length + (battles.at(-1)?.aftermath === null ? 0 : 1);
}

/** The rules in force for a battle: the next, unless one is named. */
export function rulesAt(campaign: Campaign, battle: number = nextNumber(campaign)): RulesInForce {
  return present(
    campaign.course.rules.findLast(({ from }) => from <= battle),
    'rules',
  );
}

export function requireUnfinished({ name, course }: Campaign): void {
  if (course.ending) throw new Refused('campaign-over', `${name} is over.`);
}
