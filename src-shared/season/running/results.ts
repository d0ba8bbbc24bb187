import type { Dice } from '../../core/dice/dice';
import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { counted, ordinal } from '../../core/words';
import type { Harm } from '../../kit/arena/fighters';
import { tollOn } from '../bouts/careers';
import { redrawn, requireBoutResult } from '../bouts/progress';
import {
  isRun,
  raceOf,
  teamOf,
  withRace,
  unrun,
  WRECK,
  type Placing,
  type Result,
  type ResultSource,
  type Season,
} from '../season';
import { driverFor, stableAt } from '../stable/condition';
import { rollInjury } from '../stable/rules';
import { started } from '../standings';

export interface Finish {
  team: SideId;
  place: number | null;
  remark?: string | null | undefined;
  /** Where it is not the team's own. */
  faction?: string | undefined;
  bonus?: number | undefined;
  wreckedBy?: SideId | undefined;
  /** In a bout. */
  harm?: Harm | undefined;
}

/** Places may have gaps, as in a result that is half remembered, but cannot overlap: two firsts leave no second. */
export function placeClash<Row extends { place: number | null }>(
  rows: readonly Row[],
): { row: Row; why: string } | null {
  const sharing = new Map<number, Row[]>();
  for (const row of rows)
    if (row.place !== null) sharing.set(row.place, [...(sharing.get(row.place) ?? []), row]);
  const groups = [...sharing].sort(([a], [b]) => a - b);
  for (const [index, [place, level]] of groups.entries()) {
    const [next, [row] = []] = groups[index + 1] ?? [];
    if (next === undefined || !row || next >= place + level.length) continue;
    const why = `${counted(level.length, 'team')} share ${ordinal(place)}, so the next place is ${ordinal(place + level.length)}, not ${ordinal(next)}`;
    return { row, why };
  }
  return null;
}

export function sameResults(a: readonly Result[], b: readonly Result[]): boolean {
  const facts = (results: readonly Result[]): string =>
    results
      .map(({ team, place, remark, bonus, wreckedBy, toll }) =>
        JSON.stringify([team, place, remark, bonus, wreckedBy, toll?.harm]),
      )
      .sort()
      .join();
  return facts(a) === facts(b);
}

/** The finishes in their order, once they are known to make a result. */
export function placingsOf(season: Season, finishes: readonly Finish[], where: string): Placing[] {
  if (finishes.length === 0) throw new Refused('empty-result', 'A result needs at least one team.');
  const seen = new Set<SideId>();
  for (const { team } of finishes) {
    const { name } = teamOf(season, team);
    if (seen.has(team)) throw new Refused('team-twice', `${name} is listed twice in ${where}.`);
    seen.add(team);
  }
  const clash = placeClash(finishes);
  if (clash) throw new Refused('place-clash', `In ${where}, ${clash.why}.`);
  return finishes
    .toSorted((a, b) => (a.place ?? Number.MAX_VALUE) - (b.place ?? Number.MAX_VALUE))
    .map(({ team, place, remark: given, wreckedBy }) => {
      const remark = place === null ? (given ?? WRECK) : null;
      const isBlamed = season.storyline && remark === WRECK && wreckedBy !== undefined && wreckedBy !== team;
      return { team, place, remark, ...(isBlamed && { wreckedBy: teamOf(season, wreckedBy).id }) };
    });
}

/** Enters or corrects a result. A correction keeps who drove, and the injury from a wreck that still stands. */
export function recordResult(
  season: Season,
  id: number,
  finishes: readonly Finish[],
  source: ResultSource,
  dice: Dice,
): Season {
  const race = raceOf(season, id);
  const placings = placingsOf(season, finishes, race.name);
  if (season.games) requireBoutResult(season, race, finishes);

  // A race is run with today's stable, wherever it stands in the calendar. A correction goes by the stable of its day.
  const stable = season.stable ? stableAt(season, isRun(race) ? season.races.indexOf(race) : undefined) : [];
  const byTeam = new Map(finishes.map((finish) => [finish.team, finish]));
  const results = placings.map((placing): Result => {
    const { team } = placing;
    const { faction, bonus, harm } = byTeam.get(team) ?? {};
    const result: Result = { ...placing, driver: null, injury: 0, ...(bonus && { bonus }) };
    const before = race.results.find((known) => known.team === team);
    const racedFor = faction ?? before?.faction;
    if (racedFor) result.faction = racedFor;
    if (season.games) result.toll = tollOn(season, race, { team, harm: harm ?? 'unhurt' }, dice);
    if (started(result))
      result.driver = before && started(before) ? before.driver : (driverFor(stable, team)?.id ?? null);
    if (result.remark === WRECK && result.driver)
      result.injury = before?.remark === WRECK ? before.injury : rollInjury(dice);
    return result;
  });
  return redrawn(withRace(season, id, { source, results }));
}

/** Puts a race back among those to be run, heats and all. */
export function clearResult(season: Season, id: number): Season {
  return redrawn(withRace(season, id, { ...unrun(raceOf(season, id)), heats: undefined }));
}
