import { z } from 'zod';
import { total } from '../core/totals';

const MOST_EVENTS = 100;
export const CHOICES = { fewest: 2, most: 3 };

const step = z.int().min(-1).max(1).optional();
const words = (what: string, longest: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1, `${what} cannot be empty`)
    .max(longest, `${what} can have at most ${longest} characters`);

/** What comes of a choice. No effect touches the standings, and the ratings change for one race only. */
const effectSchema = z.object({
  text: words('what comes of a choice', 300),
  money: z.number().min(-1e9).max(1e9).optional(),
  horses: step,
  driver: step,
  car: step,
  rivalDriver: step,
  /** The rival's drivers bear the team a grudge. */
  grudge: z.boolean().optional(),
});
export type Effect = z.infer<typeof effectSchema>;

const eventChoiceSchema = z.object({
  label: words('a choice', 80),
  effect: effectSchema,
  /** If a d6 shows `upTo` or less, this happens instead. */
  risk: z.object({ upTo: z.int().min(1).max(5), effect: effectSchema }).optional(),
});
export type EventChoice = z.infer<typeof eventChoiceSchema>;

/** Something that can happen to a team between races. Its last choice is taken if none is made. */
const eventCardSchema = z.object({
  title: words('an event’s title', 80),
  text: words('an event’s text', 500),
  choices: z.array(eventChoiceSchema).min(CHOICES.fewest).max(CHOICES.most).readonly(),
});
export type EventCard = z.infer<typeof eventCardSchema>;

export const eventTableSchema = z
  .array(eventCardSchema)
  .max(MOST_EVENTS, `the table holds at most ${MOST_EVENTS} events`)
  .readonly();

/** An event as it befell a team before a race. It keeps a copy of its card, with the names filled in. */
export const incidentSchema = z.object({
  team: z.string(),
  rival: z.string(),
  card: eventCardSchema,
  /** Null until the team has chosen. */
  choice: z.int().min(0).nullable(),
  /** Null unless the choice had a risk. */
  roll: z.int().nullable(),
});
export type Incident = z.infer<typeof incidentSchema>;

export function effectOf({ card, choice, roll }: Incident): Effect | undefined {
  const { effect, risk } = card.choices[choice ?? -1] ?? {};
  return risk && roll !== null && roll <= risk.upTo ? risk.effect : effect;
}

/** What a race's incidents add to one of a team's figures. */
export function totalEffect(
  incidents: readonly Incident[] = [],
  team: string,
  on: 'money' | 'horses' | 'driver' | 'car',
): number {
  return total(incidents, (incident) => {
    const effect = effectOf(incident);
    if (incident.team === team) return effect?.[on] ?? 0;
    return incident.rival === team && on === 'driver' ? (effect?.rivalDriver ?? 0) : 0;
  });
}
