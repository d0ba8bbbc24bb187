import type { SideId } from '../core/side';
import { asPoints, meritsOf, scaleOf, tidy } from './scoring';
import { isRun, type Result, type Season } from './season';

/** What one team scored in one race. */
export interface RaceScore {
  /** Undefined if it took no part. */
  result: Result | undefined;
  merit: number;
  points: number;
  /** It is not among the team's best races, and does not count. */
  dropped: boolean;
}

/** By the race's id and then by team. It has every team in every race that has been run. */
export type Scoresheet = ReadonlyMap<number, ReadonlyMap<SideId, RaceScore>>;

function rankOf({ result }: RaceScore): number {
  return result ? (result.place ?? 1e6) : 2e6;
}

/** Of equal scores the first to be dropped is a race that was missed, then the lower place, and then the later race. */
export function scoresheetOf(season: Season): Scoresheet {
  const scale = scaleOf(season);
  const sheet = new Map<number, Map<SideId, RaceScore>>();
  for (const race of season.races.filter(isRun)) {
    const merits = meritsOf(scale, race, race.results);
    const positions = new Map(race.results.map(({ team }, at) => [team, at]));
    const scores = season.teams.map(({ id }): [SideId, RaceScore] => {
      const at = positions.get(id) ?? Infinity;
      const merit = merits[at] ?? scale.unplaced;
      return [id, { result: race.results[at], merit, points: asPoints(season, merit), dropped: false }];
    });
    sheet.set(race.id, new Map(scores));
  }
  for (const { id } of season.best === undefined ? [] : season.teams) {
    const own = [...sheet.values()].flatMap((scores) => scores.get(id) ?? []);
    own.sort((a, b) => b.merit - a.merit || rankOf(a) - rankOf(b));
    for (const score of own.slice(season.best)) score.dropped = true;
  }
  return sheet;
}

/** The sum of each team's bonuses in the races that count. A team that has none is left out. */
export function countedBonuses(season: Season): Map<SideId, number> {
  const sums = new Map<SideId, number>();
  if (!season.races.some(({ results }) => results.some(({ bonus }) => bonus))) return sums;
  for (const race of scoresheetOf(season).values())
    for (const [team, { result, dropped }] of race)
      if (result?.bonus && !dropped) sums.set(team, tidy((sums.get(team) ?? 0) + result.bonus));
  return sums;
}

/** A missed race is worth showing only where it costs something. */
export function isShown({ result, points }: RaceScore): boolean {
  return result !== undefined || points !== 0;
}

/** A cell of a plain table. What is dropped goes in brackets. */
export function scoreInText(score: RaceScore | undefined): string {
  if (!score || !isShown(score)) return '';
  const text = String(score.result?.place ?? score.result?.remark ?? 'DNC');
  return score.dropped ? `(${text})` : text;
}
