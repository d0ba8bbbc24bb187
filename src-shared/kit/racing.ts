import { z } from 'zod';
import type { OptionValues } from '../core/options';
import { idSchema, nameSchema, sideSchema } from '../core/schemas';
import type { Livery } from '../core/side';
import type { Picture } from '../scene/shapes';

export const FEWEST_ENTRANTS = 2;

export const MOST_ENTRANTS = 12;

export const RATINGS = ['horses', 'driver', 'car'] as const;

export type Rating = (typeof RATINGS)[number];

const ratingSchema = z.number().int().min(-1).max(1);

const entrantSchema = sideSchema.extend({
  ratings: z.object({ horses: ratingSchema, driver: ratingSchema, car: ratingSchema }).optional(),
  driverName: nameSchema.optional(),
  /** The team that it most needs to beat, in a season. */
  rival: idSchema.optional(),
});

export type Entrant = z.infer<typeof entrantSchema>;

function fieldOf<Starter extends Entrant>(starter: z.ZodType<Starter>): z.ZodType<Starter[]> {
  return z
    .array(starter)
    .min(FEWEST_ENTRANTS, `a race needs at least ${FEWEST_ENTRANTS} entrants`)
    .max(MOST_ENTRANTS, `the track holds at most ${MOST_ENTRANTS} entrants`)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'a team is entered twice');
}

export const raceSetupSchema = z.object({ entrants: fieldOf(entrantSchema) });

export type RaceSetup = z.infer<typeof raceSetupSchema>;

/** For a game that starts from a season's grid, where there is one. */
export const gridSetupSchema = z.object({
  entrants: fieldOf(entrantSchema.extend({ gridPlace: z.number().int().min(1).optional() })),
});

export type GridSetup = z.infer<typeof gridSetupSchema>;

/** What a game adds so that it can be raced over a season. Its setup must be a `RaceSetup`. */
export interface Racing<Options = OptionValues> {
  /** The options that a form keeps in view. */
  main: readonly string[];
  /** For a game with tracks, the options that put a race on each of those that it has. */
  venues?(options: Options): OptionValues[];
  /** Names for the races of a calendar, in order. Any beyond these are numbered. */
  raceNames(options: Options): readonly string[];
  /** How many legs a race lasts, which is what sampling it costs. */
  legs(options: Options): number;
  /** The options that set one race apart from another, and their words: "2 laps". */
  headline(options: Options): { options: readonly string[]; words: string[] };
  poster(options: Options): Picture;
  podium(options: Options, teams: readonly (Livery & { place: number })[]): Picture;
}
