import type { Dice } from '../../core/dice/dice';
import { Refused } from '../../core/refusal';
import { FEWEST_ENTRANTS } from '../../kit/racing';
import { redrawn } from '../bouts/progress';
import {
  classification,
  heatLabel,
  heatsOf,
  isHeatSettled,
  nextStart,
  qualifiersOf,
  startName,
  type Start,
} from '../heats';
import {
  isRun,
  isUnderWay,
  raceOf,
  teamOf,
  withRace,
  type CalendarRace,
  type Heat,
  type Placing,
  type ResultSource,
  type Season,
} from '../season';
import { placingsOf, recordResult, type Finish } from './results';

/** Gives a start its match, which for a heat also fixes the draw of its round. */
export function withMatch(season: Season, id: number, { heat }: Start, matchId: number): Season {
  return heat === null
    ? withRace(season, id, { matchId })
    : withHeat(season, raceOf(season, id), heat, { matchId });
}

function heatAt(heats: readonly Heat[], position: number, { name }: CalendarRace): Heat {
  const heat = heats[position];
  if (heat) return heat;
  throw new Refused('unknown-heat', `${name} has no such heat.`);
}

function withHeat(season: Season, race: CalendarRace, position: number, changes: Partial<Heat>): Season {
  const all = heatsOf(season, race);
  const heat = heatAt(all, position, race);
  const fixed = Math.max(heat.round, race.heats?.at(-1)?.round ?? 0);
  const heats = all.with(position, { ...heat, ...changes }).filter(({ round }) => round <= fixed);
  return withRace(season, race.id, { heats });
}

/** Takes away the result of a start whose match has been taken back from its end. */
export function reopenStart(season: Season, id: number, position: number | null): Season {
  const race = raceOf(season, id);
  if (position === null) return redrawn(withRace(season, id, { source: null, results: [] }));
  const entries = race.heats?.[position]?.entries.map(({ team }) => ({ team, place: null, remark: null }));
  return withHeat(season, race, position, { source: null, entries: entries ?? [] });
}

function placingsAmong(
  season: Season,
  teams: readonly string[],
  finishes: readonly Finish[],
  name: string,
): Placing[] {
  const placings = placingsOf(season, finishes, name);
  const stranger = placings.find(({ team }) => !teams.includes(team));
  if (stranger) throw new Refused('not-in-heat', `${teamOf(season, stranger.team).name} is not in ${name}.`);
  return placings;
}

/** Enters the result of a final, and with it that of the whole race. */
export function recordFinal(
  season: Season,
  id: number,
  finishes: readonly Finish[],
  source: ResultSource,
  dice: Dice,
): Season {
  const race = raceOf(season, id);
  const { heats } = race;
  if (!heats || heatsOf(season, race).some((heat) => !isRun(heat)))
    throw new Refused('heats-to-run', `${race.name} has no final until its heats have been run.`);
  const final = placingsAmong(season, qualifiersOf(heats), finishes, startName(race, 'Final'));
  const placed = classification(heats, final).map((placing) => ({
    ...finishes.find(({ team }) => team === placing.team),
    ...placing,
  }));
  return recordResult(season, id, placed, source, dice);
}

/** Enters or corrects the result of a heat. If too few come through to race a final, it settles the race. */
export function recordHeat(
  from: Season,
  id: number,
  position: number,
  finishes: readonly Finish[],
  source: ResultSource,
  dice: Dice,
): Season {
  const race = raceOf(from, id);
  const heats = heatsOf(from, race);
  const name = startName(race, heatLabel(heats, position));
  if (isHeatSettled(race, position))
    throw new Refused(
      'heat-settled',
      `${race.name} has gone on since that heat. Correct the result of the whole race once it has been run.`,
    );
  const teams = heatAt(heats, position, race).entries.map(({ team }) => team);
  const placings = placingsAmong(from, teams, finishes, name);
  const unrecorded = teams.filter((team) => !placings.some((placing) => placing.team === team));
  const entries = [...placings, ...unrecorded.map((team) => ({ team, place: null, remark: 'NC' }))];
  const season = withHeat(from, race, position, { source, entries });

  const after = raceOf(season, id);
  const next = nextStart(season, after);
  if (next.teams.length >= FEWEST_ENTRANTS || isUnderWay(after)) return season;
  const walkover = next.teams.map((team) => ({ team, place: 1, remark: null }));
  return recordResult(season, id, classification(after.heats ?? [], walkover), source, dice);
}
