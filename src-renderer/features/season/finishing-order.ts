import type { Finish } from '@shared/season/running/results';
import { heatsOf, qualifiersOf } from '@shared/season/heats';
import {
  isEntered,
  isRun,
  teamOf,
  type CalendarRace,
  type Placing,
  type Season,
  type Team,
} from '@shared/season/season';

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
  bonus?: number | '';
  wreckedBy?: string | undefined;
}

/** The stored result in its order, then the teams that it leaves out. */
export function finishersOf(season: Season, race: CalendarRace): Finisher[] {
  const recorded = race.results.flatMap(
    ({ team: id, place, remark, bonus, wreckedBy }, index): Finisher[] => {
      const team = season.teams.find((known) => known.id === id);
      const level = place !== null && place === race.results[index - 1]?.place;
      return team
        ? [
            {
              team,
              status: remark ?? FINISHED,
              level,
              ...(bonus && { bonus }),
              ...(wreckedBy && { wreckedBy }),
            },
          ]
        : [];
    },
  );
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

/** The rows for one heat of a race, or for its final. */
export function finishersOfHeat(season: Season, race: CalendarRace, position: number | 'final'): Finisher[] {
  const heats = heatsOf(season, race);
  const entries: readonly Placing[] =
    position === 'final'
      ? qualifiersOf(heats).map((team) => ({ team, place: null, remark: null }))
      : (heats[position]?.entries ?? []);
  return entries.map(({ team, place, remark, wreckedBy }, at) => ({
    wreckedBy,
    team: teamOf(season, team),
    status: remark ?? FINISHED,
    level: place !== null && place === entries[at - 1]?.place,
  }));
}

/** For each finisher in turn, how many places before his are not recorded. A gap stays put when teams change places. */
export function gapsIn(places: readonly (number | null)[]): number[] {
  let skipped = 0;
  return places
    .filter((place) => place !== null)
    .map((place, ahead, all) => {
      const gap = place === all[ahead - 1] ? 0 : Math.max(0, place - ahead - 1 - skipped);
      skipped += gap;
      return gap;
    });
}

/** Each row's place, counting only finishers. After a dead heat the next place is skipped. */
export function placesOf(rows: readonly Finisher[], gaps: readonly number[]): (number | null)[] {
  let [finished, skipped, place] = [0, 0, 0];
  return rows.map(({ status, level }) => {
    if (status !== FINISHED) return null;
    skipped += gaps[finished] ?? 0;
    if (++finished === 1 || !level) place = finished + skipped;
    return place;
  });
}

/** Gives a team the place that was typed. The others keep theirs, but make room if it is taken. */
export function withPlace(
  rows: readonly Finisher[],
  gaps: readonly number[],
  moved: Finisher,
  place: number,
): { rows: Finisher[]; gaps: number[] } {
  const before = placesOf(rows, gaps);
  const from = before[rows.indexOf(moved)] ?? Infinity;
  const isTaken = rows.some((row, at) => row !== moved && before[at] === place);
  // Moving down onto a taken place lifts those that it passes, as dragging does.
  const lifts = (own: number): boolean => isTaken && own > from && own <= place;
  const wanted = rows.map((row, at) => {
    const own = before[at] ?? null;
    if (row === moved) return { row: { ...row, status: FINISHED, level: false }, place, order: place - 0.5 };
    const kept = own !== null && lifts(own) ? own - 1 : own;
    return {
      row: {
        ...row,
        level: row.level && own !== null && rows.some((it, i) => i < at && it !== moved && before[i] === own),
      },
      place: kept,
      order: kept ?? Number.MAX_VALUE,
    };
  });
  wanted.sort((a, b) => a.order - b.order);
  return { rows: wanted.map(({ row }) => row), gaps: gapsIn(wanted.map((it) => it.place)) };
}

/** Gives a team a new status. The finishers come first, then those who dropped out, and then those not recorded. */
export function withStatus(rows: readonly Finisher[], changed: Finisher, status: string): Finisher[] {
  const rank = (row: Finisher): number => (row.status === FINISHED ? 0 : row.status === UNRECORDED ? 2 : 1);
  return rows.map((row) => (row === changed ? { ...row, status } : row)).sort((a, b) => rank(a) - rank(b));
}

export function finishesOf(rows: readonly Finisher[], gaps: readonly number[]): Finish[] {
  const places = placesOf(rows, gaps);
  return rows.flatMap(({ team, status, bonus, wreckedBy }, index) =>
    status === UNRECORDED
      ? []
      : [
          {
            team: team.id,
            place: places[index] ?? null,
            remark: status === FINISHED ? null : status,
            ...(bonus && { bonus }),
            ...(wreckedBy && { wreckedBy }),
          },
        ],
  );
}
