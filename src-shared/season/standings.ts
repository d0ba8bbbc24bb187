import type { SideId } from '../core/side';
import type { CalendarRace, Result, Season, Team } from './season';

/** What ranks a team: its denarii, then how often it came first, second and so on. */
export interface Score {
  points: number;
  /** Index 0 counts wins. */
  places: number[];
}

export interface Standing extends Score {
  team: Team;
  rank: number;
  starts: number;
}

/** Split purses make thirds and sevenths. Rounding keeps equal totals equal, whatever order they were added in. */
export function tidy(points: number): number {
  return Math.round(points * 1e6) / 1e6 + 0;
}

/** What each result earns. Teams that share a place split the purses of the places that they cover. */
export function earnings(purse: readonly number[], results: readonly Pick<Result, 'place'>[]): number[] {
  const sharing: number[] = [];
  for (const { place } of results)
    if (place !== null && place <= purse.length) sharing[place] = (sharing[place] ?? 0) + 1;
  return results.map(({ place }) => {
    const teams = place === null ? undefined : sharing[place];
    if (place === null || teams === undefined) return 0;
    return purse.slice(place - 1, place - 1 + teams).reduce((sum, prize) => sum + prize, 0) / teams;
  });
}

/** The first place, from 1, that one team has taken more often than the other; null if there is none. */
export function decidingPlace(a: Score, b: Score): number | null {
  for (let index = 0; index < Math.max(a.places.length, b.places.length); index++) {
    if ((a.places[index] ?? 0) !== (b.places[index] ?? 0)) return index + 1;
  }
  return null;
}

/** Negative when `a` ranks higher; 0 when even countback leaves them level. */
export function compareScores(a: Score, b: Score): number {
  const gap = tidy(b.points - a.points);
  if (gap !== 0) return gap;
  const place = decidingPlace(a, b);
  return place === null ? 0 : (b.places[place - 1] ?? 0) - (a.places[place - 1] ?? 0);
}

export function credit(score: Score, points: number, place: number | null): void {
  score.points += points;
  if (place === null) return;
  while (score.places.length < place) score.places.push(0);
  score.places[place - 1] = (score.places[place - 1] ?? 0) + 1;
}

export function copyOf({ points, places }: Score): Score {
  return { points, places: [...places] };
}

const byName = new Intl.Collator('en', { numeric: true });
const NOT_A_START = /^(DNS|DNQ|DNPQ|DNP|DNA|WD)$/i;

export function started({ remark }: Result): boolean {
  return remark === null || !NOT_A_START.test(remark);
}

export function standingsOf(season: Season): Standing[] {
  const rows = new Map(
    season.teams.map((team): [SideId, Standing] => [
      team.id,
      { team, rank: 1, points: 0, places: [], starts: 0 },
    ]),
  );
  for (const { purse, results, tie } of season.races) {
    const earned = earnings(purse, results);
    results.forEach((result, index) => {
      const row = rows.get(result.team);
      if (!row) return;
      // Countback is by wins. In a bout a shared first is a draw, and a second is a loss.
      const counts = !tie || (result.place === 1 && results[1 - index]?.place !== 1);
      credit(row, earned[index] ?? 0, counts ? result.place : null);
      if (started(result)) row.starts++;
    });
  }
  for (const { team, amount } of season.adjustments) {
    const row = rows.get(team);
    if (row) row.points += amount;
  }
  const table = [...rows.values()].sort(
    (a, b) => compareScores(a, b) || byName.compare(a.team.name, b.team.name),
  );
  table.forEach((row, index) => {
    const above = table[index - 1];
    row.points = tidy(row.points);
    row.rank = above && compareScores(above, row) === 0 ? above.rank : index + 1;
  });
  return table;
}

/** The sum of each team's opening balance, bonuses and penalties. A team that has none is left out. */
export function adjustmentsByTeam({ adjustments }: Season): Map<SideId, number> {
  const sums = new Map<SideId, number>();
  for (const { team, amount } of adjustments) sums.set(team, tidy((sums.get(team) ?? 0) + amount));
  return sums;
}

export function pointsByTeam({ purse, results }: CalendarRace): Map<SideId, number> {
  const earned = earnings(purse, results);
  return new Map(results.map(({ team }, index) => [team, earned[index] ?? 0]));
}

/** Each team's total at the start, and after each of the first `rounds` races. */
export function runningTotals(season: Season, rounds: number): Map<SideId, number[]> {
  const earned = season.races.slice(0, rounds).map(pointsByTeam);
  return new Map(
    season.teams.map(({ id }) => {
      const changes = [0, ...earned.map((race) => race.get(id) ?? 0)];
      for (const { team, amount, round } of season.adjustments) {
        const at = Math.min(round, rounds);
        if (team === id) changes[at] = (changes[at] ?? 0) + amount;
      }
      let total = 0;
      return [id, changes.map((change) => tidy((total += change)))];
    }),
  );
}

/** Denarii as people write them: whole, or to two places. */
export function denarii(points: number): string {
  return String(Math.round(points * 100) / 100).replace('-', '−');
}

export function signedDenarii(points: number): string {
  return `${points > 0 ? '+' : ''}${denarii(points)}`;
}

export function inDenarii(points: number): string {
  return `${denarii(points)} ${points === 1 ? 'denarius' : 'denarii'}`;
}
