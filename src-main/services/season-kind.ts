import { isOver } from '@shared/core/match/loop';
import { eventsOf, HUMAN, isHumanChoice, type Match } from '@shared/core/match/record';
import type { Outcome } from '@shared/core/rules/rules';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { sequelOf } from '@shared/season/bouts/progress';
import { agreesWith, correctionOf } from '@shared/season/correction';
import { isHeatSettled, startOfMatch } from '@shared/season/heats';
import { reopenStart } from '@shared/season/running/heat-results';
import { recordOutcome } from '@shared/season/running/race-day';
import { placeClash } from '@shared/season/running/results';
import {
  isRun,
  isUnderWay,
  racePart,
  type CalendarRace,
  type Placing,
  type Season,
} from '@shared/season/season';
import { rulesOf } from '@shared/season/season-rules';
import { parseSeason } from '../files/sandfile-contents';
import { catalogOf } from '../store/catalog';
import type { Database } from '../store/database';
import { loadMatch } from '../store/matches';
import { neighboursOf, raceOfMatch, takePlaceOfOriginal, yieldToOtherSequel } from '../store/season-links';
import { insertSeason, loadSeason, updateSeason } from '../store/seasons';
import type { ItemBehaviour } from './context';

/** The season once the match of a race, or of one of its heats, has ended or has been taken back from its end. */
export function afterMatch(catalog: Catalog, season: Season, matchId: number, match: Match): Season {
  const start = startOfMatch(season, matchId);
  if (!start) return season;
  const { race, heat } = start;
  if (!isOver(match)) return reopenStart(season, race.id, heat);
  const driven = match.line.some(isHumanChoice);
  const played =
    driven || Object.values(match.record.seats).some((seat) => seat.player === HUMAN || seat.realDice);
  return recordOutcome(
    catalog,
    season,
    race.id,
    match.state,
    played ? 'played' : 'computer',
    match.record.seed,
    { heat, events: match.line.flatMap(eventsOf) },
  );
}

function placesIn(db: Database, matchId: number): Outcome['places'] {
  const match = loadMatch(db, matchId);
  return isOver(match) ? match.ruleSet.outcome(match.state).places : [];
}

/** A race, or one of its heats, as far as it can be set beside its match. */
function asPlayed(
  race: CalendarRace,
  position: number | null,
): Pick<CalendarRace, 'tie' | 'heats' | 'source' | 'matchId'> & { results: readonly Placing[] } {
  const heat = race.heats?.[position ?? -1];
  return heat ? { ...heat, results: heat.entries } : race;
}

function differsFromReplay(db: Database, start: ReturnType<typeof asPlayed>): boolean {
  const { matchId, source } = start;
  if (matchId === null || source === 'typed' || source === 'imported') return false;
  const places = placesIn(db, matchId);
  return source === null ? places.length > 0 : places.length === 0 || !agreesWith(start, places);
}

function problemWith(db: Database, race: CalendarRace): string | null {
  if (isRun(race) !== race.results.length > 0)
    return isRun(race) ? 'has lost its result' : 'has a result, yet is not marked as run';
  const clash = placeClash(race.results);
  if (clash) return `has clashing places: ${clash.why}`;
  const starts = [null, ...(race.heats?.keys() ?? [])].map((heat) => asPlayed(race, heat));
  return starts.some((start) => differsFromReplay(db, start))
    ? 'has a result that differs from its replay'
    : null;
}

function withMatches(race: CalendarRace, replace: (matchId: number) => number | null): CalendarRace {
  const replaced = <Start extends { matchId: number | null }>(start: Start): Start => ({
    ...start,
    matchId: start.matchId && replace(start.matchId),
  });
  return { ...replaced(race), ...(race.heats && { heats: race.heats.map(replaced) }) };
}

export const seasonKind: ItemBehaviour<Season> = {
  load: loadSeason,
  parse(catalog, content) {
    const season = parseSeason(catalog, content);
    return { ...season, teams: season.teams.map((team) => ({ ...team, career: null })) };
  },

  // A copy stays out of the hall of fame.
  insert(db, name, season, { copyMatch }) {
    const unplayed = season.races.map((race) => withMatches(race, () => null));
    const bare = { ...season, name, official: false, races: unplayed };
    const copy = insertSeason(db, bare);
    const races = season.races.map((race) => withMatches(race, (match) => copyMatch(match, copy)));
    updateSeason(db, copy, bare, { ...bare, races });
    return copy;
  },

  check: (db, id) =>
    loadSeason(db, id).races.flatMap((race) => {
      const problem = problemWith(db, race);
      return problem ? [`${race.name} ${problem}`] : [];
    }),

  restored: yieldToOtherSequel,
  copiedFromBackup: takePlaceOfOriginal,

  whyClosed(db, id, matchId) {
    const season = loadSeason(db, id);
    const { noun } = rulesOf(catalogOf(db), season);
    const { race, heat = null } = startOfMatch(season, matchId) ?? {};
    if (race && asPlayed(race, heat).source === 'typed')
      return `The result has been corrected by hand, so the ${noun} is closed.`;
    if (race && heat !== null && isHeatSettled(race, heat))
      return `${race.name} has gone on since this heat, so it is closed.`;
    const running = season.races.find(isUnderWay);
    if (running) return `${running.name} is under way, so this ${noun} cannot be reopened.`;
    const later = race && sequelOf(season, race);
    if (later) return `${later.name} has been fought since, so this ${noun} is closed.`;
    return neighboursOf(db, id).next === null
      ? null
      : `The next season has begun, so the ${noun} is closed. Its result can still be corrected.`;
  },

  overruling(db, id, matchId) {
    if (raceOfMatch(db, matchId)?.source !== 'typed') return null;
    const season = loadSeason(db, id);
    const start = startOfMatch(season, matchId);
    return start ? correctionOf(season, asPlayed(start.race, start.heat), placesIn(db, matchId)) : null;
  },

  matchChanged(db, id, matchId, match) {
    const season = loadSeason(db, id);
    updateSeason(db, id, season, afterMatch(catalogOf(db), season, matchId, match));
  },

  storyOfMatch(db, id, matchId) {
    const race = raceOfMatch(db, matchId);
    return race && { item: id, part: racePart(race.id) };
  },
};
