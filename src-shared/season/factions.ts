import { nameKey } from '../core/words';
import { scoresheetOf, isShown } from './scoresheet';
import { asPoints, blankScore, compareScores, credit, type Score } from './scoring';
import type { Season } from './season';

export interface FactionStanding {
  rank: number;
  faction: string;
  points: number;
}

/**
 * A faction scores every race of every member, dropped or not, and their bonuses and penalties. Ties go to countback,
 * as for teams.
 */
export function factionStandings(season: Season): FactionStanding[] {
  const { teams, races, adjustments } = season;
  if (!teams.some(({ faction }) => faction) && !races.some(({ results }) => results.some((it) => it.faction)))
    return [];
  const own = new Map(teams.map(({ id, faction }) => [id, faction]));
  const scores = new Map<string, Score & { faction: string }>();
  function add(faction: string | undefined, merit: number, place: number | null): void {
    if (!faction) return;
    const score = scores.get(nameKey(faction)) ?? { faction, ...blankScore() };
    scores.set(nameKey(faction), score);
    credit(score, merit, place);
  }

  for (const { faction } of teams) add(faction, 0, null);
  for (const race of scoresheetOf(season).values())
    for (const [team, score] of race)
      if (isShown(score))
        add(score.result?.faction ?? own.get(team), score.merit, score.result?.place ?? null);
  for (const { team, amount } of adjustments) add(own.get(team), amount, null);
  const table = [...scores.values()].sort(compareScores);
  return table.map((score) => ({
    rank: table.findIndex((other) => compareScores(other, score) === 0) + 1,
    faction: score.faction,
    points: asPoints(season, score.merit),
  }));
}
