import { z } from 'zod';
import { idSchema, nameSchema } from '../../core/schemas';
import { markSchema } from '../tables';
import { proseSchema } from './common';

const share = z.number().min(0).max(1);

/** Off the map, a side's whole army is its one force. */
const effectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  z.object({ kind: z.literal('gold'), amount: z.int().min(-1000).max(1000) }),
  /** One force loses this share of its strength, rounded up, but no unit its last man. */
  z.object({ kind: z.literal('sickness'), share }),
  /** One force in supply gains up to this share of each unit's full strength. */
  z.object({ kind: z.literal('volunteers'), share }),
  /** Each unit of one force gains this much. */
  z.object({ kind: z.literal('experience'), amount: z.int().min(1).max(100) }),
  /** The side sees the whole map for the turn, or in a chain has scouts for nothing. */
  z.object({ kind: z.literal('spies') }),
  z.object({ kind: z.literal('mark'), mark: markSchema }),
  /** On a map, a hero has to wrestle the revenant, and may be left with this curse. */
  z.object({ kind: z.literal('haunting'), mark: markSchema }),
]);
export type Effect = z.infer<typeof effectSchema>;

const outcomeSchema = z.object({ text: proseSchema, effects: z.array(effectSchema).max(4) });
export type EventOutcome = z.infer<typeof outcomeSchema>;

const choiceSchema = outcomeSchema.extend({
  label: nameSchema,
  /** What happens instead, on a die roll of `on` or less. */
  risk: outcomeSchema.extend({ on: z.int().min(1).max(5) }).optional(),
});
export type EventChoice = z.infer<typeof choiceSchema>;

/** `{side}`, `{force}` and `{hero}` in its texts are those whom it befalls. */
export const eventSchema = z.object({
  title: nameSchema,
  text: proseSchema,
  /** Drawn by lot unless given. */
  side: idSchema.optional(),
  effect: effectSchema,
  /** With any, it is a dilemma. */
  choices: z.array(choiceSchema).max(4).optional(),
});
export type CampaignEvent = z.infer<typeof eventSchema>;

/** None comes twice until all have come. */
export const eventsSchema = z.array(eventSchema).max(100);

/** All that an event could come to. */
export function outcomesOf({ text, effect, choices = [] }: CampaignEvent): EventOutcome[] {
  return [
    { text, effects: [effect] },
    ...choices.flatMap((choice) => (choice.risk ? [choice, choice.risk] : [choice])),
  ];
}

export const gold = (amount: number): Effect => ({ kind: 'gold', amount });
export const losses = (share: number): Effect => ({ kind: 'sickness', share });
export const volunteers = (share: number): Effect => ({ kind: 'volunteers', share });
export const experience = (amount: number): Effect => ({ kind: 'experience', amount });

export function choice(label: string, text: string, ...effects: Effect[]): EventChoice {
  return { label, text, effects };
}

export function risking(hope: EventChoice, on: number, text: string, ...effects: Effect[]): EventChoice {
  return { ...hope, risk: { on, text, effects } };
}

export function dilemma(title: string, text: string, ...choices: EventChoice[]): CampaignEvent {
  return { title, text, effect: { kind: 'none' }, choices };
}
