import { ordinal, rate, rating, type Rating } from 'openskill';
import type { CareerKind, StoredSeason } from './hall-of-fame';
import { isRun, type CalendarRace, type Result } from './season';
import { started } from './standings';

/** By the key of each career. */
export type Ratings = Record<CareerKind, Record<string, number>>;

/** One race, with those who started it under the keys of their careers. */
export interface RatedRace {
  season: StoredSeason;
  race: CalendarRace;
  starters: { key: string; result: Result; /** After the race. */ rating: number }[];
}

const [NEWCOMER, PER_STEP_OF_SKILL] = [1000, 25];

/** OpenSkill's cautious estimate, which is 0 for a newcomer and rises with both results and certainty. */
function shown(skill: Rating): number {
  return Math.round(NEWCOMER + PER_STEP_OF_SKILL * ordinal(skill));
}

/** Those who did not finish are level with each other, behind all who did. */
export function finishingRank({ place }: Result): number {
  return place ?? 10_000;
}

/** Every race of the seasons that count in the hall of fame, oldest first. */
export function ratedRaces(seasons: readonly StoredSeason[], kind: CareerKind): RatedRace[] {
  const skills = new Map<string, Rating>();
  return seasons
    .filter(({ official }) => official)
    .flatMap((season) => {
      const careers = new Map(season.teams.map(({ id, career }) => [id, String(career)]));
      return season.races.filter(isRun).map((race): RatedRace => {
        const starters = race.results.filter(started).flatMap((result) => {
          const key = kind === 'team' ? careers.get(result.team) : result.driver;
          return key ? [{ key, result }] : [];
        });
        const before = starters.map(({ key }) => [skills.get(key) ?? rating()]);
        const rank = starters.map(({ result }) => finishingRank(result));
        const after = new Set(rank).size > 1 ? rate(before, { rank }) : before;
        return {
          season,
          race,
          starters: starters.map((starter, at) => {
            const skill = after[at]?.[0] ?? rating();
            skills.set(starter.key, skill);
            return { ...starter, rating: shown(skill) };
          }),
        };
      });
    });
}

export function latestRatings(races: readonly RatedRace[]): Record<string, number> {
  return Object.fromEntries(races.flatMap(({ starters }) => starters.map((it) => [it.key, it.rating])));
}

export function ratingsOf(seasons: readonly StoredSeason[]): Ratings {
  return {
    team: latestRatings(ratedRaces(seasons, 'team')),
    driver: latestRatings(ratedRaces(seasons, 'driver')),
  };
}
