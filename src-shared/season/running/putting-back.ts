import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { redrawn } from '../bouts/progress';
import { requireIdle, requireRoomFor } from '../calendar';
import {
  freeId,
  hasBegun,
  isEntered,
  isUnderWay,
  raceOf,
  teamsIn,
  withRace,
  type CalendarRace,
  type Season,
} from '../season';
import { teamNamed } from './teams';

/** A race as it was when it left the calendar or lost its result, with what is needed to put it back. */
export interface RemovedRace extends Pick<Season, 'teams' | 'members'> {
  race: CalendarRace;
  /** The ids of the races that stood before it and after it. */
  earlier: number[];
  later: number[];
  /** What came after it: adjustments by their ids, and dealings by their positions. */
  adjustments: number[];
  dealings: number[];
}

export function asRemoved(season: Season, race: CalendarRace): RemovedRace {
  const [ids, position] = [season.races.map(({ id }) => id), season.races.indexOf(race)];
  const raced = new Set([
    ...teamsIn(race),
    ...[...(race.incidents ?? []), ...(race.wagers ?? [])].map(({ team }) => team),
  ]);
  const teams = season.teams.filter(
    (team) => raced.has(team.id) || (isUnderWay(race) && isEntered(team, race)),
  );
  return {
    race,
    teams,
    members: season.members.filter(({ team }) => teams.some(({ id }) => id === team)),
    earlier: ids.slice(0, position),
    later: ids.slice(position + 1),
    adjustments: season.adjustments.flatMap(({ id, round }) => (round > position ? [id] : [])),
    dealings: season.dealings.flatMap(({ round }, index) => (round > position ? [index] : [])),
  };
}

/** A team whose only results were in this race may have been struck out since, and comes back with it. */
function withItsTeams(season: Season, { race, teams, members }: RemovedRace): Season {
  if (isUnderWay(race)) for (const other of season.races) requireIdle(other, `restoring ${race.name}`);
  const missing = teams.filter(({ id }) => !season.teams.some((team) => team.id === id));
  const twin = missing.find(({ name }) => teamNamed(season, name));
  if (twin)
    throw new Refused(
      'team-twice',
      `${race.name} had another team called ${twin.name}. Rename the one in ${season.name} first.`,
    );
  const drivers = race.results.map(({ driver }) => driver);
  const isWanted = (id: string, team: SideId): boolean =>
    drivers.includes(id) || missing.some((it) => it.id === team);
  const returning = members.filter(
    ({ id, team }) => isWanted(id, team) && !season.members.some((it) => it.id === id),
  );
  return { ...season, teams: [...season.teams, ...missing], members: [...season.members, ...returning] };
}

/** Among races that it never stood with, because they were in the bin or are new, it goes by the order of making. */
function placeFor({ races }: Season, { race, earlier, later }: RemovedRace): number {
  const first = races.findLastIndex(({ id }) => earlier.includes(id)) + 1;
  const next = races.findIndex(({ id }, at) => at >= first && (later.includes(id) || id >= race.id));
  return next < 0 ? races.length : next;
}

/** Puts a race back on the calendar. Its id is a new one if its own has been given to another. */
export function putRaceBack(from: Season, removed: RemovedRace): { season: Season; id: number } {
  requireRoomFor(from, 1);
  const season = withItsTeams(from, removed);
  const position = placeFor(season, removed);
  const id = season.races.some((other) => other.id === removed.race.id)
    ? freeId(season.races)
    : removed.race.id;
  const absent = removed.race.absent.filter((team) => season.teams.some((known) => known.id === team));
  const shifted = <Row extends { round: number }>(row: Row, followedIt: boolean): Row =>
    row.round > position || (row.round === position && followedIt) ? { ...row, round: row.round + 1 } : row;
  return {
    id,
    season: {
      ...season,
      races: season.races.toSpliced(position, 0, { ...removed.race, id, absent }),
      adjustments: season.adjustments.map((row) => shifted(row, removed.adjustments.includes(row.id))),
      dealings: season.dealings.map((row, index) => shifted(row, removed.dealings.includes(index))),
    },
  };
}

/** Gives the race `id` its old result back, or the match that was abandoned, and the rules that it was run under. */
export function putResultBack(season: Season, id: number, removed: RemovedRace): Season {
  const now = raceOf(season, id);
  requireIdle(now, 'restoring the earlier one');
  if (hasBegun(now))
    throw new Refused('already-run', `${now.name} has another result by now. Remove that first.`);
  const { source, matchId, results, heats, options, tie } = removed.race;
  if (tie?.corners.some(({ team }, at) => team !== now.tie?.corners[at]?.team))
    throw new Refused('wrong-fighters', `${now.name} is no longer between the same fighters.`);
  return redrawn(withRace(withItsTeams(season, removed), id, { source, matchId, results, heats, options }));
}
