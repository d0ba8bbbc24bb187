import { z } from 'zod';
import { text } from '../../core/rules/stored-schemas';
import { markSchema } from '../tables';
import { motiveSchema, proposalSchema } from './statecraft';

const common = z.object({
  /** The one side that knows of it, while there is fog. */
  secret: text.optional(),
  /** Any others who know of a secret. */
  witnesses: z.array(text).optional(),
  /** A correction has made it needless. It is kept in case another correction calls for it again. */
  needless: z.literal(true).optional(),
}).shape;

function fact<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape & typeof common> {
  return z.object({ type: z.literal(type), ...shape, ...common });
}

/** What the chronicle is written from. Forces come and go, so they are given by name; all else is by id. */
export const factSchema = z.discriminatedUnion('type', [
  fact('turnBegan', { turn: z.number() }),
  fact('incomeTaken', { side: text, amount: z.number(), upkeep: z.number().optional() }),
  /** `chosen` is the label of the choice that led to it. `gifts` are the names of the marks that it gave. */
  fact('eventTold', {
    title: text,
    text,
    side: text,
    force: text.nullable(),
    hero: text.nullable(),
    gifts: z.array(text),
    chosen: text.optional(),
  }),
  /** As format 1 kept an event: by its place in the template. */
  fact('eventBefell', { event: z.number(), side: text, force: text.nullable(), hero: text.nullable() }),
  fact('placeTaken', { side: text, place: text, from: text.nullable() }),
  fact('siegeLaid', { side: text, place: text }),
  fact('oathSworn', { place: text }),
  fact('forceMarched', { force: text, to: text }),
  /** `lost` is the rearguard of a force that withdrew. */
  fact('forceFellBack', { force: text, to: text, fought: z.boolean(), lost: z.number().optional() }),
  fact('forceWentHome', { force: text, to: text }),
  fact('forceSuffered', { force: text, cause: z.enum(['winter', 'storm', 'crowding']), lost: z.number() }),
  fact('helpSent', { force: text, place: text, came: z.boolean() }),
  fact('unitsLeft', { side: text, units: z.array(text), why: z.enum(['unpaid', 'dismissed', 'peace']) }),
  fact('militiaRose', { side: text, place: text, count: z.number() }),
  /** `by` is the ruler of the day. */
  fact('warDeclared', {
    side: text,
    on: text,
    by: text,
    motive: motiveSchema,
    broke: z.enum(['truce', 'alliance']).nullable(),
  }),
  fact('allianceEnded', { side: text, ally: text, by: text, motive: motiveSchema }),
  fact('proposalAnswered', {
    ...proposalSchema.shape,
    accepted: z.boolean(),
    answer: motiveSchema,
    by: z.tuple([text, text]),
    endsWar: z.boolean(),
  }),
  /** Rulers are given by their places in the dynasty. */
  fact('crownPassed', { side: text, from: z.number(), to: z.number(), fell: z.boolean() }),
  fact('aimGained', { side: text, ruler: z.number() }),
  fact('nationFell', { side: text }),
  fact('forceSurrendered', { force: text, heroes: z.array(text) }),
  fact('forceCutOff', { force: text }),
  fact('unitsJoined', { side: text, units: z.array(text) }),
  fact('ranksFilled', { side: text, amount: z.number(), diluted: z.array(text) }),
  fact('forkReached', { stage: text, result: z.enum(['won', 'lost']) }),
  fact('roadTaken', { stage: text, result: z.enum(['won', 'lost']), way: z.number().optional() }),
  fact('hazardMet', { name: text, roll: z.number(), lost: z.number().nullable() }),
  fact('goldSpent', { side: text, on: z.enum(['rest', 'scout']), amount: z.number() }),
  fact('heirSucceeded', { hero: text, heir: text, leads: z.boolean(), relics: z.array(markSchema) }),
  fact('duelFought', { duel: z.number(), heroes: z.array(text) }),
  fact('heroRansomed', { hero: text, captor: text, amount: z.number(), leads: z.boolean().optional() }),
  fact('unitBoughtBack', { side: text, unit: text, amount: z.number() }),
  /** What was changed is kept in words, since the values before it are not kept. */
  fact('umpireRuled', { lines: z.array(text), reason: text }),
  fact('clubNoted', { line: text }),
]);
export type Fact = z.infer<typeof factSchema>;
