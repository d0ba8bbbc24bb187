import { z } from 'zod';
import { idSchema, nameSchema } from '../core/schemas';
import { LEVELS } from '../players/levels';
import type { Chances } from '../players/win-chances';
import type { CareerPage } from '../season/career-page';
import { CAREER_KINDS, type HallOfFame } from '../season/hall-of-fame';
import type { Ratings } from '../season/ratings';
import { newGamesSchema, newTeamSchema, optionsSchema, seasonChangeSchema } from '../season/running/changes';
import { regulationChangesSchema } from '../season/running/regulations';
import { MOST_DENARII, MOST_RACES, MOST_TEAMS, purseSchema, type Season } from '../season/season';
import { fileSchema, type ColumnRole } from './imports';
import type { Item } from './library';
import { answering, atRevision, byId, nothing, seedSchema } from './request';

export interface OpenSeason {
  item: Item;
  season: Season;
  /** The seasons before and after it, where teams were carried over. */
  previous: Item | null;
  next: Item | null;
  /** What the user has written about each race, by the part's name. */
  stories: Record<string, { date: string | null; written: boolean }>;
}

const racesSchema = z
  .number()
  .int()
  .min(1, 'a season needs at least one race')
  .max(MOST_RACES, `a season can have at most ${MOST_RACES} races`);

const importSchema = fileSchema.extend({
  ...regulationChangesSchema.shape,
  /** For the new season. It is numbered if the name is taken. */
  name: nameSchema,
  /** The stored season that takes the results instead. */
  into: z.int().optional(),
  purse: purseSchema.optional(),
  races: racesSchema.optional(),
});

export interface ResultsReading {
  columns: ColumnRole[];
  /** How the file's rows and cells were taken, in a sentence. */
  readAs: string;
  /** Where the file's own totals differ from ours, and what was assumed or passed over. */
  warnings: string[];
}

const answer = answering<OpenSeason>();

export const seasonRequests = {
  /** Whatever is left out is as the circus has it: the four colours, seven races, 20, 10 and 5 denarii. */
  'season.create': answer(
    regulationChangesSchema.extend({
      name: nameSchema.optional(),
      /** The racing game. */
      rules: idSchema.optional(),
      teams: z.array(newTeamSchema).max(MOST_TEAMS).optional(),
      races: racesSchema.optional(),
      purse: purseSchema.optional(),
      options: optionsSchema.default({}),
      stable: z.boolean().default(false),
      /** A varied calendar, stables, rivals and events. */
      story: z.boolean().default(false),
      /** Makes it a season of bouts, whose teams are fighters and whose calendar is the draw. */
      games: newGamesSchema.optional(),
      seed: seedSchema,
    }),
  ),
  'season.open': answer(byId),
  'season.change': answer(atRevision.extend({ change: seasonChangeSchema })),
  /** Begins a race, or its next heat, on screen, or finds the one under way. */
  'season.beginRace': answering<{ matchId: number }>()(
    atRevision.extend({ race: z.number().int(), realDice: z.boolean().default(false) }),
  ),
  /** The computer runs the next race or heat, or finishes the one under way. */
  'season.runRace': answer(
    atRevision.extend({
      seed: seedSchema,
      players: z.record(idSchema, z.enum(LEVELS)).default({}),
      options: optionsSchema.default({}),
    }),
  ),
  'season.previewImport': answering<ResultsReading & { season: Season }>()(importSchema),
  'season.import': answering<ResultsReading & OpenSeason>()(importSchema),
  'season.next': answer(byId.extend({ seed: seedSchema })),
  /** Null where the rest of the season is too long to sample, or cannot be run on screen. */
  'season.chances': answering<Chances | null>()(byId),
  /** Each team's chance of winning one race, which sets the odds of a wager. */
  'season.raceChances': answering<Chances | null>()(byId.extend({ race: z.int() })),
  'season.wager': answer(
    atRevision.extend({
      race: z.int(),
      team: idSchema,
      stake: z.number().min(1, 'the least wager is 1 denarius').max(MOST_DENARII),
    }),
  ),
  'season.hallOfFame': answering<HallOfFame>()(nothing),
  'season.ratings': answering<Ratings>()(nothing),
  'season.career': answering<CareerPage>()(
    z.object({ kind: z.enum(CAREER_KINDS), key: z.string().max(200) }),
  ),
};
