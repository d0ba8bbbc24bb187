// The shape of a season, from its results alone, so that a typed or imported one has a story too.
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { tableOf } from '../../season/running/title';
import { currentRound, isRun, unrun, type CalendarRace, type Season, type Team } from '../../season/season';
import { runningTotals } from '../../season/standings';

/** A race that has been run, and the table as it left it. */
export interface Round {
  race: CalendarRace;
  /** Its place in the calendar, from 1. */
  number: number;
  winners: SideId[];
  /** Null while the lead is shared. */
  leader: SideId | null;
  /** The leader's, over the next best. */
  margin: number;
  /** How far one team was then ahead of another. */
  gap(team: SideId, other: SideId): number;
}

export function roundsOf(season: Season): Round[] {
  const totals = runningTotals(season, currentRound(season));
  return season.races.flatMap((race, index): Round[] => {
    if (!isRun(race)) return [];
    const merit = (team: SideId): number => (totals.get(team)?.[index + 1] ?? 0) * (season.lowPoint ? -1 : 1);
    const gap = (team: SideId, other: SideId): number => Math.round(100 * (merit(team) - merit(other))) / 100;
    const first = best(season.teams, ({ id }) => merit(id));
    const second = best(
      season.teams.filter((it) => it !== first),
      ({ id }) => merit(id),
    );
    const margin = first && second ? gap(first.id, second.id) : 0;
    const firsts = race.results.filter(({ place }) => place === 1).map(({ team }) => team);
    // A bout that both are first in is a draw.
    const winners = race.tie && firsts.length > 1 ? [] : firsts;
    return [{ race, number: index + 1, winners, leader: first && margin > 0 ? first.id : null, margin, gap }];
  });
}

export function placeOf({ race }: Round, team: SideId): number | null | undefined {
  return race.results.find((result) => result.team === team)?.place;
}

/** The longest run of a team's own starts for which something holds. */
export function longestRun(
  rounds: readonly Round[],
  team: SideId,
  holds: (round: Round) => boolean,
): Round[] {
  let [longest, run]: [Round[], Round[]] = [[], []];
  for (const round of rounds) {
    if (placeOf(round, team) === undefined) continue;
    if (holds(round)) run.push(round);
    else run = [];
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

/** The round in which a team went ahead for good, or if it always led, in which it gained most on its rival. While the lead is shared it is the latest. */
export function turningRound(rounds: readonly Round[], team: SideId, rival: SideId): Round | undefined {
  if (rounds.at(-1)?.leader === null) return rounds.at(-1);
  const since = rounds.findLastIndex(({ leader }) => leader !== team) + 1;
  if (since > 0) return rounds[since];
  const gains = rounds.map((round, at) => ({
    round,
    gain: round.gap(team, rival) - (rounds[at - 1]?.gap(team, rival) ?? 0),
  }));
  return (
    best(
      gains.slice(1).filter(({ gain }) => gain > 0),
      ({ gain }) => gain,
    )?.round ?? rounds[0]
  );
}

/** The first round after which a champion could not be caught. */
export function clinchingRound(season: Season, rounds: readonly Round[], { id }: Team): Round | undefined {
  const isSafeAfter = ({ number }: Round): boolean => {
    const races = season.races.map((race, index) => (index < number ? race : unrun(race)));
    const adjustments = season.adjustments.filter(({ round }) => round <= number);
    return tableOf({ ...season, races, adjustments }).some(
      ({ team, title }) => team.id === id && title === 'clinched',
    );
  };
  let [low, high] = [0, rounds.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rounds.slice(middle, middle + 1).every(isSafeAfter)) high = middle;
    else low = middle + 1;
  }
  return rounds[low];
}
