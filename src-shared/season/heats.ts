import { seededDice } from '../core/dice/dice';
import { present } from '../core/refusal';
import type { SideId } from '../core/side';
import { MOST_ENTRANTS } from '../kit/racing';
import {
  isEntered,
  isRun,
  type CalendarRace,
  type GridOrder,
  type Heat,
  type Placing,
  type Season,
} from './season';
import { standingsOf } from './standings';

/** The teams that take the track together: a heat, a final, or a whole race. */
export interface Start {
  /** Its position among the race's heats. Null for the final, or for a race that has none. */
  heat: number | null;
  /** "Heat 2" or "Final". Empty for a race that has no heats. */
  label: string;
  /** From pole backwards, if the season has a grid. */
  teams: SideId[];
  matchId: number | null;
}

export function heatSizeOf({ heatSize = MOST_ENTRANTS }: Season): number {
  return heatSize;
}

/** Deals the teams out, best first and to and fro, into heats of even strength. None, if they fit on the track together. */
export function drawRound(seeded: readonly SideId[], size: number, round: number): Heat[] {
  if (seeded.length <= size) return [];
  const count = Math.ceil(seeded.length / size);
  const through = Math.floor(size / (count <= size ? count : 2));
  const heatOf = (seed: number): number =>
    Math.floor(seed / count) % 2 === 0 ? seed % count : count - 1 - (seed % count);
  return Array.from({ length: count }, (_, heat) => ({
    round,
    through,
    source: null,
    matchId: null,
    entries: seeded
      .filter((_, seed) => heatOf(seed) === heat)
      .map((team) => ({ team, place: null, remark: null })),
  }));
}

/** Of teams in a dead heat for the last place that goes through, it is the one listed first. */
export function goingThrough({ entries, through }: Heat): Placing[] {
  return entries.filter(({ place }) => place !== null).slice(0, through);
}

/** Those who go on from the latest round, winners first. */
export function qualifiersOf(heats: readonly Heat[]): SideId[] {
  return heats
    .filter(({ round }) => round === heats.at(-1)?.round)
    .flatMap(goingThrough)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ team }) => team);
}

/**
 * The result of the whole race. The final's finishers come first. The rest follow by the round that they reached and
 * their place in it, so the same place in two heats is a dead heat. A wreck has no place, wherever it happened.
 */
export function classification(heats: readonly Heat[], final: readonly Placing[]): Placing[] {
  const seen = new Set(final.map(({ team }) => team));
  const finishers = final.filter(({ place }) => place !== null);
  const placed: Placing[] = [...finishers];
  const unplaced = final.filter(({ place }) => place === null);
  const lowest = Math.max(0, ...finishers.map(({ place }) => place ?? 0));
  let next =
    Math.max(finishers.length, lowest - 1 + finishers.filter(({ place }) => place === lowest).length) + 1;
  for (const round of [...Map.groupBy(heats, (heat) => heat.round).values()].reverse()) {
    // One who went through and is missing from what followed has a place that nobody recorded.
    for (const { team } of round.flatMap(goingThrough)) seen.add(team);
    const out = round.flatMap(({ entries }) => entries).filter(({ team }) => !seen.has(team));
    for (const { team } of out) seen.add(team);
    unplaced.push(...out.filter(({ place }) => place === null));
    const byPlace = Map.groupBy(
      out.filter(({ place }) => place !== null),
      ({ place }) => place ?? 0,
    );
    for (const [, level] of [...byPlace].sort(([a], [b]) => a - b)) {
      placed.push(...level.map((entry) => ({ ...entry, place: next })));
      next += level.length;
    }
  }
  return [...placed, ...unplaced];
}

/** The lot depends only on the season's name and the start, so a grid can be shown beforehand without being stored. */
function inOrder(season: Season, teams: readonly SideId[], order: GridOrder, start: string): SideId[] {
  const drawn = seededDice(`${season.name}/${start}`).shuffle(teams.toSorted());
  if (order === 'lot') return drawn;
  const ranks = new Map(standingsOf(season).map(({ team, rank }) => [team.id, rank]));
  const sign = order === 'standing' ? 1 : -1;
  return drawn.sort((a, b) => sign * ((ranks.get(a) ?? 0) - (ranks.get(b) ?? 0)));
}

function enteredIn(season: Season, race: CalendarRace): SideId[] {
  return season.teams.filter((team) => isEntered(team, race)).map(({ id }) => id);
}

/** A race's heats so far, with the draw for the next round if one is due. */
export function heatsOf(season: Season, race: CalendarRace): readonly Heat[] {
  const { heats = [] } = race;
  if (race.tie || isRun(race) || race.matchId !== null || !heats.every(isRun)) return heats;
  const [last, size] = [heats.at(-1), heatSizeOf(season)];
  if (last) return [...heats, ...drawRound(qualifiersOf(heats), size, last.round + 1)];
  const entered = enteredIn(season, race);
  return entered.length <= size ? [] : drawRound(inOrder(season, entered, 'standing', `${race.id}`), size, 0);
}

export function heatLabel(heats: readonly Heat[], position: number): string {
  const round = heats[position]?.round ?? 0;
  const number = position - heats.findIndex((heat) => heat.round === round) + 1;
  return round === 0 ? `Heat ${number}` : `Round ${round + 1}, heat ${number}`;
}

export function gridOf(
  season: Season,
  race: CalendarRace,
  heat: number | null,
  teams: readonly SideId[],
): SideId[] {
  return season.grid ? inOrder(season, teams, season.grid, `${race.id}/${heat}`) : [...teams];
}

/** What is drawn and has yet to take the track, in a race that has not been run. */
export function startsDue(season: Season, race: CalendarRace): Start[] {
  const heats = heatsOf(season, race);
  const due = heats.flatMap(({ entries, matchId, source }, heat): Start[] => {
    if (source) return [];
    const teams = gridOf(
      season,
      race,
      heat,
      entries.map(({ team }) => team),
    );
    return [{ heat, label: heatLabel(heats, heat), teams, matchId }];
  });
  if (due.length > 0) return due;
  const [label, teams] = heats.length > 0 ? ['Final', qualifiersOf(heats)] : ['', enteredIn(season, race)];
  return [{ heat: null, label, teams: gridOf(season, race, null, teams), matchId: race.matchId }];
}

export function nextStart(season: Season, race: CalendarRace): Start {
  return present(startsDue(season, race)[0], 'start');
}

/** The name of a start's match. */
export function startName({ name }: CalendarRace, label: string): string {
  return label ? `${name.slice(0, 98)}: ${label}` : name;
}

/** The race, and the heat of it if any, that a stored match was played as. */
export function startOfMatch(
  season: Season,
  matchId: number,
): { race: CalendarRace; heat: number | null } | undefined {
  for (const race of season.races) {
    const heat = race.heats?.findIndex((it) => it.matchId === matchId) ?? -1;
    if (heat >= 0 || race.matchId === matchId) return { race, heat: heat < 0 ? null : heat };
  }
  return undefined;
}

/** Whether anything has begun that depends on who went through from a heat. */
export function isHeatSettled({ heats = [], source, matchId }: CalendarRace, position: number): boolean {
  const round = heats[position]?.round ?? Infinity;
  return source !== null || matchId !== null || heats.some((heat) => heat.round > round);
}
