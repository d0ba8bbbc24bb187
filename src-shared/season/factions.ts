import { nameKey } from '../core/words';
import type { Season } from './season';
import { compareScores, credit, earnings, tidy, type Score } from './standings';

export interface FactionStanding {
  rank: number;
  faction: string;
  points: number;
}

/** A faction scores every race of every member, and their bonuses and penalties. Ties go to countback, as for teams. */
export function factionStandings({ teams, races, adjustments }: Season): FactionStanding[] {
  const own = new Map(teams.map(({ id, faction }) => [id, faction]));
  const scores = new Map<string, Score & { faction: string }>();
  function add(faction: string | undefined, points: number, place: number | null): void {
    if (!faction) return;
    const score = scores.get(nameKey(faction)) ?? { faction, points: 0, places: [] };
    scores.set(nameKey(faction), score);
    credit(score, points, place);
  }

  for (const { faction } of teams) add(faction, 0, null);
  for (const { purse, results } of races) {
    const earned = earnings(purse, results);
    results.forEach(({ team, place, faction }, at) => add(faction ?? own.get(team), earned[at] ?? 0, place));
  }
  for (const { team, amount } of adjustments) add(own.get(team), amount, null);
  const table = [...scores.values()].sort(compareScores);
  return table.map((score) => ({
    rank: table.findIndex((other) => compareScores(other, score) === 0) + 1,
    faction: score.faction,
    points: tidy(score.points),
  }));
}
