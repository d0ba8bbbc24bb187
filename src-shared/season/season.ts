import { z } from 'zod';
import { Refused } from '../core/refusal';
import { count, optionValuesSchema, storedName, text } from '../core/rules/stored-schemas';
import { idSchema, sideSchema } from '../core/schemas';
import type { SideId } from '../core/side';
import { HARMS, profileSchema } from '../kit/arena/fighters';
import { RATINGS } from '../kit/racing';
import { playerSchema } from '../players/levels';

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

const resultSchema = z.object({
  team: text,
  /** Null for a wreck or any other failure to finish. */
  place: z.int().min(1).max(MOST_PLACE).nullable(),
  /** Why there is no place: "Wreck", "DNS" and so on. */
  remark: text.nullable(),
  /** With the stable on: who drove, and how many races a wreck then cost him. */
  driver: text.nullable(),
  injury: z.number(),
  /** Whom it raced for that day, where that is not the team's faction. */
  faction: text.optional(),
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
  tie: drawPositionSchema.optional(),
});
export type CalendarRace = z.infer<typeof calendarRaceSchema>;

/** An opening balance, a bonus or a penalty. It counts in the standings. */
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

export const seasonSchema = z.object({
  name: text,
  games: gamesSchema.optional(),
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

export function isRun(race: CalendarRace): boolean {
  return race.source !== null;
}

export function isUnderWay(race: CalendarRace): boolean {
  return race.source === null && race.matchId !== null;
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
  const changed = { ...raceOf(season, id), ...changes };
  return { ...season, races: season.races.map((race) => (race.id === id ? changed : race)) };
}

export function freeId(rows: readonly { id: number }[]): number {
  return rows.reduce((highest, { id }) => Math.max(highest, id), 0) + 1;
}

export function racePart(race: number): string {
  return `race-${race}`;
}
