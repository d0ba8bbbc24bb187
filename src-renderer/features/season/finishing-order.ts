import type { Finish } from '@shared/season/results';
import { isEntered, isRun, type CalendarRace, type Season, type Team } from '@shared/season/season';

export const FINISHED = 'Finished';
/** Left out of the result, for a team that was not there or whose place is forgotten. */
export const UNRECORDED = 'Not recorded';

/** One row of the result form. */
export interface Finisher {
  team: Team;
  /** `FINISHED`, `UNRECORDED`, or a remark such as "Wreck". */
  status: string;
  /** In a dead heat with the finisher above. */
  level: boolean;
}

/** The stored result in its order, then the teams that it leaves out. */
export function finishersOf(season: Season, race: CalendarRace): Finisher[] {
  const recorded = race.results.flatMap(({ team: id, place, remark }, index): Finisher[] => {
    const team = season.teams.find((known) => known.id === id);
    const level = place !== null && place === race.results[index - 1]?.place;
    return team ? [{ team, status: remark ?? FINISHED, level }] : [];
  });
  const others = season.teams
    .filter((team) => !recorded.some((row) => row.team === team))
    .map((team) => ({
      team,
      status: !isRun(race) && isEntered(team, race) ? FINISHED : UNRECORDED,
      level: false,
    }));
  return [
    ...recorded,
    ...others.filter(({ status }) => status === FINISHED),
    ...others.filter(({ status }) => status !== FINISHED),
  ];
}

/** Each row's place, counting only finishers. After a dead heat the next place is skipped. */
export function placesOf(rows: readonly Finisher[]): (number | null)[] {
  let finished = 0;
  let place = 0;
  return rows.map(({ status, level }) => {
    if (status !== FINISHED) return null;
    if (++finished === 1 || !level) place = finished;
    return place;
  });
}

export function finishesOf(rows: readonly Finisher[]): Finish[] {
  const places = placesOf(rows);
  return rows.flatMap(({ team, status }, index) =>
    status === UNRECORDED
      ? []
      : [{ team: team.id, place: places[index] ?? null, remark: status === FINISHED ? null : status }],
  );
}
