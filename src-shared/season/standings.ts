import type { SideId } from '../core/side';
import { counted } from '../core/words';
import {
  asPoints,
  blankScore,
  compareScores,
  credit,
  meritsOf,
  scaleOf,
  tidy,
  type Scale,
  type Score,
} from './scoring';
import { isRun, type CalendarRace, type Regulations, type Result, type Season, type Team } from './season';

export interface Standing extends Score {
  team: Team;
  rank: number;
  points: number;
  starts: number;
}

const byName = new Intl.Collator('en', { numeric: true });
const NOT_A_START = /^(DNS|DNQ|DNPQ|DNP|DNA|WD)$/i;

export function started({ remark }: Pick<Result, 'remark'>): boolean {
  return remark === null || !NOT_A_START.test(remark);
}

/** Adds a race to every team's score. One that was not in it scores as one that had no place. */
export function creditRace(
  scores: ReadonlyMap<SideId, Score>,
  scale: Scale,
  race: Pick<CalendarRace, 'purse' | 'tie'>,
  results: readonly Pick<Result, 'team' | 'place' | 'bonus'>[],
): void {
  const merits = meritsOf(scale, race, results);
  results.forEach(({ team, place }, index) => {
    const score = scores.get(team);
    // Countback is by wins. In a bout a shared first is a draw, and a second is a loss.
    const counts = !race.tie || (place === 1 && results[1 - index]?.place !== 1);
    if (score) credit(score, merits[index] ?? 0, counts ? place : null);
  });
  if (results.length === scores.size) return;
  const present = new Set(results.map(({ team }) => team));
  for (const [team, score] of scores) if (!present.has(team)) credit(score, scale.unplaced, null);
}

export function standingsOf(season: Season): Standing[] {
  const scale = scaleOf(season);
  const rows = new Map(
    season.teams.map((team): [SideId, Standing] => [
      team.id,
      { ...blankScore(season.best), team, rank: 1, points: 0, starts: 0 },
    ]),
  );
  for (const race of season.races.filter(isRun)) {
    creditRace(rows, scale, race, race.results);
    for (const result of race.results) {
      const row = rows.get(result.team);
      if (row && started(result)) row.starts++;
    }
  }
  for (const { team, amount } of season.adjustments) {
    const row = rows.get(team);
    if (row) row.merit += amount;
  }
  const table = [...rows.values()].sort(
    (a, b) => compareScores(a, b) || byName.compare(a.team.name, b.team.name),
  );
  table.forEach((row, index) => {
    const above = table[index - 1];
    row.merit = tidy(row.merit);
    row.points = asPoints(season, row.merit);
    row.rank = above && compareScores(above, row) === 0 ? above.rank : index + 1;
  });
  return table;
}

/** What each team's opening balance, bonuses and penalties add to its points. A team that has none is left out. */
export function adjustmentsByTeam(season: Season): Map<SideId, number> {
  const sums = new Map<SideId, number>();
  for (const { team, amount } of season.adjustments)
    sums.set(team, tidy((sums.get(team) ?? 0) + asPoints(season, amount)));
  return sums;
}

/** Each team's total at the start, and after each of the first `rounds` races. */
export function runningTotals(season: Season, rounds: number): Map<SideId, number[]> {
  const scale = scaleOf(season);
  const scores = new Map(season.teams.map(({ id }) => [id, blankScore(season.best)]));
  const totals = new Map(season.teams.map(({ id }): [SideId, number[]] => [id, []]));
  const adjustments = Map.groupBy(season.adjustments, ({ round }) => Math.min(round, rounds));
  for (let round = 0; round <= rounds; round++) {
    const race = season.races[round - 1];
    if (race && isRun(race)) creditRace(scores, scale, race, race.results);
    for (const { team, amount } of adjustments.get(round) ?? []) {
      const score = scores.get(team);
      if (score) score.merit += amount;
    }
    for (const [team, { merit }] of scores) totals.get(team)?.push(asPoints(season, merit));
  }
  return totals;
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

/** A total in the season's own unit. Low-point scores are not money. */
export function inPoints({ lowPoint }: Regulations, points: number): string {
  return lowPoint ? `${denarii(points)} ${points === 1 ? 'point' : 'points'}` : inDenarii(points);
}

export function pointsHeading({ lowPoint }: Regulations): string {
  return lowPoint ? 'Points' : 'Denarii';
}

/** How the season is scored, where that is not as usual. */
export function scoringInWords(season: Season): string {
  const { best, lowPoint, races } = season;
  return [
    lowPoint && `The lowest total wins, and a team without a place scores ${-scaleOf(season).unplaced}.`,
    best !== undefined &&
      `The best ${best < races.length ? `${best} of ${races.length} races` : counted(best, 'race')} ${best === 1 ? 'counts' : 'count'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
