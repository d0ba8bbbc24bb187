import { z } from 'zod';
import { Refused } from '../core/refusal';
import { count, optionValuesSchema, storedName, text } from '../core/rules/stored-schemas';
import { idSchema, sideSchema } from '../core/schemas';
import type { SideId } from '../core/side';
import { TEMPERAMENTS } from '../core/temperament';
import { HARMS, profileSchema } from '../kit/arena/fighters';
import { MOST_ENTRANTS, RATINGS } from '../kit/racing';
import { playerSchema } from '../players/levels';
import { eventTableSchema, incidentSchema } from './event-cards';

export const DEFAULT_PURSE: readonly number[] = [20, 10, 5];
export const DEFAULT_RACES = 7;
export const MOST_RACES = 2000;
export const MOST_TEAMS = 500;

export const MOST_DENARII = 1e9;
export const MOST_PLACE = 999;

export const purseSchema = z
  .array(z.number().min(0, 'a prize cannot be less than 0').max(MOST_DENARII, 'that prize is too large'))
  .min(1, 'a purse needs at least one prize')
  .max(MOST_PLACE);

export const bonusSchema = z.number().min(-MOST_DENARII).max(MOST_DENARII);

const teamSchema = sideSchema.extend({
  /** `human`, or the level of the computer driver. */
  player: playerSchema as z.ZodType<string>,
  /** Has left the season: keeps its points, and enters no more races. */
  left: z.boolean(),
  /** Joins a team's seasons into one career, through changes of name. Null until it is first stored. */
  career: z.number().nullable(),
  /** The stable, club or constructor that it races for. */
  faction: text.optional(),
  /** In a season of games a team is one fighter. His fame is what he brought from earlier seasons. */
  fighter: z.object({ profile: profileSchema.readonly(), fame: count.max(10_000) }).optional(),
});
export type Team = z.infer<typeof teamSchema>;

const placingSchema = z.object({
  team: text,
  /** Null for a wreck or any other failure to finish. */
  place: z.int().min(1).max(MOST_PLACE).nullable(),
  /** Why there is no place: "Wreck", "DNS" and so on. */
  remark: text.nullable(),
  /** In a season with a storyline: the team whose attack wrecked it. */
  wreckedBy: text.optional(),
});
export type Placing = z.infer<typeof placingSchema>;

const resultSchema = placingSchema.extend({
  /** With the stable on: who drove, and how many races a wreck then cost him. */
  driver: text.nullable(),
  injury: z.number(),
  /** Whom it raced for that day, where that is not the team's faction. */
  faction: text.optional(),
  /** Points earned in the race besides those for the place. They count, or are dropped, with it. */
  bonus: bonusSchema.optional(),
  /** In a bout: how he came out of it, and the dice thrown for his life if he went down. */
  toll: z.object({ harm: z.enum(HARMS), mercy: count.nullable() }).optional(),
});
export type Result = z.infer<typeof resultSchema>;

export const WRECK = 'Wreck';

const RESULT_SOURCES = ['played', 'computer', 'typed', 'imported', 'walkover'] as const;
export type ResultSource = (typeof RESULT_SOURCES)[number];

export const FORMATS = ['league', 'knockout'] as const;

/** What makes a season one of bouts, where the calendar's races are each between two fighters. */
export const gamesSchema = z.object({
  rules: idSchema,
  format: z.enum(FORMATS),
  /** Whether fighters can die. */
  mortal: z.boolean(),
});
export type Games = z.infer<typeof gamesSchema>;

/** A bout's place in the draw. */
const drawPositionSchema = z.object({
  /** From 0. */
  round: count,
  /** Null until the bout that it is `from` has a winner. */
  corners: z
    .array(z.object({ team: text.nullable(), from: count.nullable() }))
    .length(2)
    .readonly(),
});
export type DrawPosition = z.infer<typeof drawPositionSchema>;

/** A start that only settles who goes on towards a race's final. */
const heatSchema = z.object({
  /** From 0. */
  round: count,
  /** How many of its finishers go on. */
  through: count.min(1),
  source: z.enum(RESULT_SOURCES).nullable(),
  matchId: z.number().nullable(),
  /** In finishing order once it has been run. Until then they have neither place nor remark. */
  entries: z.array(placingSchema).max(MOST_ENTRANTS).readonly(),
});
export type Heat = z.infer<typeof heatSchema>;

/** A bet on a race's winner. */
const wagerSchema = z.object({
  team: text,
  stake: z.number().positive().max(MOST_DENARII),
  /** What each denarius of the stake comes back as. */
  odds: z.number().min(1).max(1000),
});
export type Wager = z.infer<typeof wagerSchema>;

const calendarRaceSchema = z.object({
  id: z.number(),
  name: storedName,
  purse: purseSchema.readonly(),
  /** Where its rules differ from the defaults, laps included. */
  options: optionValuesSchema,
  /** Teams that sit this one out. */
  absent: z.array(text).readonly(),
  /** Null until it has been run. */
  source: z.enum(RESULT_SOURCES).nullable(),
  /** The stored match, from the moment it is begun on screen. */
  matchId: z.number().nullable(),
  results: z.array(resultSchema).max(MOST_TEAMS).readonly(),
  /** The most bonus points that one team can earn in it, which the title has to allow for. */
  bonusOnOffer: bonusSchema.min(0).optional(),
  /** Those of every round that has begun. The race's own match is then the final, and its results place everyone. */
  heats: z.array(heatSchema).max(MOST_TEAMS).readonly().optional(),
  /** What befell the teams just before it. */
  incidents: z.array(incidentSchema).max(MOST_TEAMS).readonly().optional(),
  wagers: z.array(wagerSchema).max(MOST_TEAMS).readonly().optional(),
  tie: drawPositionSchema.optional(),
});
export type CalendarRace = z.infer<typeof calendarRaceSchema>;

/** An opening balance, a bonus or a penalty. It is never dropped, and a positive amount is in the team's favour. */
const adjustmentSchema = z.object({
  id: z.number(),
  team: text,
  amount: z.number(),
  reason: text,
  /** How many races of the calendar come before it. */
  round: count,
});
export type Adjustment = z.infer<typeof adjustmentSchema>;

/** A driver, a team of horses or a car, as at the start of the season. */
const memberSchema = z.object({
  /** Kept from season to season. */
  id: text,
  team: text,
  role: z.enum(RATINGS),
  name: text,
  rating: z.number(),
  experience: z.number(),
  /** Races that a driver has still to miss. */
  outFor: z.number(),
  damaged: z.boolean(),
  /** Seasons behind him. */
  seasons: z.number(),
  /** The driver that the team enters when he is fit. */
  chosen: z.boolean(),
  /** These three are for drivers, in a season with a storyline. */
  age: count.optional(),
  style: z.enum(TEMPERAMENTS).optional(),
  /** The team that he has a score to settle with. */
  grudge: text.optional(),
});
export type Member = z.infer<typeof memberSchema>;

/** Money in or out that leaves the standings alone. */
const stablePaymentSchema = z.object({
  team: text,
  what: z.enum(['improve', 'repair', 'hire', 'brought-forward']),
  member: text.nullable(),
  /** Negative for a purchase. */
  amount: z.number(),
  round: count,
});
export type StablePayment = z.infer<typeof stablePaymentSchema>;
export type Purchase = Exclude<StablePayment['what'], 'brought-forward'>;

/** What makes a season a story: its drivers have characters, and things happen between its races. */
const storylineSchema = z.object({
  events: eventTableSchema,
  /** The teams that won the last few seasons, oldest first. */
  champions: z.array(text).readonly(),
  /** What happened in the winter before it. */
  winter: z.array(z.object({ team: text, text })).readonly(),
});
export type Storyline = z.infer<typeof storylineSchema>;

export const GRIDS = ['lot', 'standing', 'reversed'] as const;
export type GridOrder = (typeof GRIDS)[number];

/** With fewer, a round of heats could leave as many teams as it began with. */
export const SMALLEST_HEAT = 3;

/** How a season of races is scored and started, where that is not as the circus has it. */
export const regulationsSchema = z.object({
  /** Only so many of a team's races count. */
  best: z.int().min(1, 'at least one race has to count').max(MOST_RACES).optional(),
  /** A place is its own score, and the lowest total wins. */
  lowPoint: z.literal(true).optional(),
  /** Without it, the start is left to the game. */
  grid: z.enum(GRIDS).optional(),
  /** The most teams on the track at once. A larger field races in heats. */
  heatSize: z
    .int()
    .min(SMALLEST_HEAT, `a heat needs room for at least ${SMALLEST_HEAT} teams`)
    .max(MOST_ENTRANTS, `the track holds at most ${MOST_ENTRANTS} teams`)
    .optional(),
});
export type Regulations = z.infer<typeof regulationsSchema>;

export const seasonSchema = regulationsSchema.extend({
  name: text,
  /** The game that its races are run under. Without it, the first racing game of the catalog. */
  rules: idSchema.optional(),
  games: gamesSchema.optional(),
  storyline: storylineSchema.optional(),
  /** Whether teams keep drivers, horses and cars. */
  stable: z.boolean(),
  /** Whether it counts in the hall of fame. A duplicate does not, to begin with. */
  official: z.boolean(),
  teams: z.array(teamSchema).max(MOST_TEAMS).readonly(),
  races: z.array(calendarRaceSchema).max(MOST_RACES).readonly(),
  adjustments: z.array(adjustmentSchema).readonly(),
  members: z.array(memberSchema).readonly(),
  dealings: z.array(stablePaymentSchema).readonly(),
});
export type Season = z.infer<typeof seasonSchema>;

export function isRun({ source }: Pick<Heat, 'source'>): boolean {
  return source !== null;
}

export function isUnderWay({
  source,
  matchId,
  heats,
}: Pick<CalendarRace, 'source' | 'matchId' | 'heats'>): boolean {
  return source === null && (matchId !== null || (heats?.some(isUnderWay) ?? false));
}

/** Its rules and its entries then stand. */
export function hasBegun(race: CalendarRace): boolean {
  return isRun(race) || isUnderWay(race) || race.heats !== undefined;
}

/** The stored matches of a race and of its heats. */
export function matchesIn({ matchId, heats = [] }: CalendarRace): number[] {
  return [...heats.map((heat) => heat.matchId), matchId].filter((id) => id !== null);
}

/** Those in its result or in its heats. */
export function teamsIn({ results, heats = [] }: CalendarRace): SideId[] {
  return [...results, ...heats.flatMap(({ entries }) => entries)].map(({ team }) => team);
}

/** The race as it was before it began. */
export function unrun(race: CalendarRace): CalendarRace {
  const cleared = { ...race, source: null, matchId: null, results: [] };
  delete cleared.heats;
  return cleared;
}

export function regulationsOf({ best, lowPoint, grid, heatSize }: Regulations): Regulations {
  return withoutBlanks({ best, lowPoint, grid, heatSize });
}

/** A season compares equal to its stored form only if what it lacks is left out, and not there as undefined. */
export function withoutBlanks<Row extends object>(row: Row): Row {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined)) as Row;
}

export function nextRace(season: Season): CalendarRace | undefined {
  return season.races.find(isUnderWay) ?? season.races.find((race) => !isRun(race));
}

/** The number of calendar places up to the latest race run. */
export function currentRound(season: Season): number {
  return season.races.findLastIndex(isRun) + 1;
}

export function isEntered(team: Team, race: CalendarRace): boolean {
  if (race.tie) return race.tie.corners.some((corner) => corner.team === team.id);
  return !team.left && !race.absent.includes(team.id);
}

export function teamOf(season: Season, id: SideId): Team {
  const team = season.teams.find((known) => known.id === id);
  if (team) return team;
  throw new Refused('unknown-team', `${season.name} has no team "${id}".`);
}

export function raceOf(season: Season, id: number): CalendarRace {
  const race = season.races.find((known) => known.id === id);
  if (race) return race;
  throw new Refused('unknown-race', `That race is no longer in the calendar of ${season.name}.`);
}

export function withRace(season: Season, id: number, changes: Partial<CalendarRace>): Season {
  const changed = withoutBlanks({ ...raceOf(season, id), ...changes });
  return { ...season, races: season.races.map((race) => (race.id === id ? changed : race)) };
}

export function freeId(rows: readonly { id: number }[]): number {
  return rows.reduce((highest, { id }) => Math.max(highest, id), 0) + 1;
}

export function racePart(race: number): string {
  return `race-${race}`;
}
