import type { OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import type { Side, SideId } from '../core/side';
import type { Harm, Profile } from '../kit/arena/fighters';
import type { Rating } from '../kit/racing';

export const DEFAULT_PURSE: readonly number[] = [20, 10, 5];
export const DEFAULT_RACES = 7;
export const MOST_RACES = 2000;
export const MOST_TEAMS = 500;

export interface Team extends Side {
  /** `human`, or the level of the computer driver. */
  player: string;
  /** Has left the season: keeps its points, and enters no more races. */
  left: boolean;
  /** Joins a team's seasons into one career, through changes of name. Null until it is first stored. */
  career: number | null;
  /** The stable, club or constructor that it races for. */
  faction?: string;
  /** In a season of games a team is one fighter. His fame is what he brought from earlier seasons. */
  fighter?: { profile: Profile; fame: number };
}

export interface Result {
  team: SideId;
  /** Null for a wreck or any other failure to finish. */
  place: number | null;
  /** Why there is no place: "Wreck", "DNS" and so on. */
  remark: string | null;
  /** With the stable on: who drove, and how many races a wreck then cost him. */
  driver: string | null;
  injury: number;
  /** Whom it raced for that day, where that is not the team's faction. */
  faction?: string;
  /** In a bout: how he came out of it, and the dice thrown for his life if he went down. */
  toll?: { harm: Harm; mercy: number | null };
}

export const WRECK = 'Wreck';

export const RESULT_SOURCES = ['played', 'computer', 'typed', 'imported', 'walkover'] as const;
export type ResultSource = (typeof RESULT_SOURCES)[number];

export const FORMATS = ['league', 'knockout'] as const;

/** What makes a season one of bouts, where the calendar's races are each between two fighters. */
export interface Games {
  rules: string;
  format: (typeof FORMATS)[number];
  /** Whether fighters can die. */
  mortal: boolean;
}

/** A bout's place in the draw. */
export interface DrawPosition {
  /** From 0. */
  round: number;
  /** Null until the bout that it is `from` has a winner. */
  corners: readonly { team: SideId | null; from: number | null }[];
}

export interface CalendarRace {
  id: number;
  name: string;
  purse: readonly number[];
  /** Where its rules differ from the defaults, laps included. */
  options: OptionValues;
  /** Teams that sit this one out. */
  absent: readonly SideId[];
  /** Null until it has been run. */
  source: ResultSource | null;
  /** The stored match, from the moment it is begun on screen. */
  matchId: number | null;
  results: readonly Result[];
  tie?: DrawPosition;
}

/** An opening balance, a bonus or a penalty. It counts in the standings. */
export interface Adjustment {
  id: number;
  team: SideId;
  amount: number;
  reason: string;
  /** How many races of the calendar come before it. */
  round: number;
}

/** A driver, a team of horses or a car, as at the start of the season. */
export interface Member {
  /** Kept from season to season. */
  id: string;
  team: SideId;
  role: Rating;
  name: string;
  rating: number;
  experience: number;
  /** Races that a driver has still to miss. */
  outFor: number;
  damaged: boolean;
  /** Seasons behind him. */
  seasons: number;
  /** The driver that the team enters when he is fit. */
  chosen: boolean;
}

export type Purchase = 'improve' | 'repair' | 'hire';

/** Money in or out that leaves the standings alone. */
export interface StablePayment {
  team: SideId;
  what: Purchase | 'brought-forward';
  member: string | null;
  /** Negative for a purchase. */
  amount: number;
  round: number;
}

export interface Season {
  name: string;
  games?: Games;
  /** Whether teams keep drivers, horses and cars. */
  stable: boolean;
  /** Whether it counts in the hall of fame. A duplicate does not, to begin with. */
  official: boolean;
  teams: readonly Team[];
  races: readonly CalendarRace[];
  adjustments: readonly Adjustment[];
  members: readonly Member[];
  dealings: readonly StablePayment[];
}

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
