import { isOver } from '@shared/core/match/loop';
import { HUMAN, isHumanChoice, type Match } from '@shared/core/match/record';
import type { Outcome } from '@shared/core/rules/rules';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { redrawn, sequelOf } from '@shared/season/bouts/progress';
import { agreesWith, correctionOf } from '@shared/season/correction';
import { recordOutcome } from '@shared/season/running/race-day';
import { placeClash } from '@shared/season/running/results';
import {
  isRun,
  isUnderWay,
  raceOf,
  racePart,
  withRace,
  type CalendarRace,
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

/** The season once a race's match has ended, or has been taken back from its end. */
export function afterMatch(catalog: Catalog, season: Season, race: CalendarRace, match: Match): Season {
  if (!isOver(match)) return redrawn(withRace(season, race.id, { source: null, results: [] }));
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
  );
}

function placesIn(db: Database, matchId: number): Outcome['places'] {
  const match = loadMatch(db, matchId);
  return isOver(match) ? match.ruleSet.outcome(match.state).places : [];
}

function problemWith(db: Database, race: CalendarRace): string | null {
  if (isRun(race) !== race.results.length > 0)
    return isRun(race) ? 'has lost its result' : 'has a result, yet is not marked as run';
  const clash = placeClash(race.results);
  if (clash) return `has clashing places: ${clash.why}`;
  if (race.matchId === null || race.source === 'typed' || race.source === 'imported') return null;
  return agreesWith(race, placesIn(db, race.matchId)) ? null : 'has a result that differs from its replay';
}

export const seasonKind: ItemBehaviour<Season> = {
  load: loadSeason,
  parse(catalog, content) {
    const season = parseSeason(catalog, content);
    return { ...season, teams: season.teams.map((team) => ({ ...team, career: null })) };
  },

  // A copy stays out of the hall of fame.
  insert(db, name, season, { copyMatch }) {
    const unplayed = season.races.map((race) => ({ ...race, matchId: null }));
    const bare = { ...season, name, official: false, races: unplayed };
    const copy = insertSeason(db, bare);
    const races = season.races.map((race) => ({
      ...race,
      matchId: race.matchId && copyMatch(race.matchId, copy),
    }));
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
    const race = season.races.find((known) => known.matchId === matchId);
    if (race?.source === 'typed') return `The result has been corrected by hand, so the ${noun} is closed.`;
    const running = season.races.find(isUnderWay);
    if (running) return `${running.name} is under way, so this ${noun} cannot be reopened.`;
    const later = race && sequelOf(season, race);
    if (later) return `${later.name} has been fought since, so this ${noun} is closed.`;
    return neighboursOf(db, id).next === null
      ? null
      : `The next season has begun, so the ${noun} is closed. Its result can still be corrected.`;
  },

  overruling(db, id, matchId) {
    const race = raceOfMatch(db, matchId);
    if (race?.source !== 'typed') return null;
    const season = loadSeason(db, id);
    return correctionOf(season, raceOf(season, race.id), placesIn(db, matchId));
  },

  matchChanged(db, id, matchId, match) {
    const season = loadSeason(db, id);
    const race = season.races.find((known) => known.matchId === matchId);
    if (race) updateSeason(db, id, season, afterMatch(catalogOf(db), season, race, match));
  },

  storyOfMatch(db, id, matchId) {
    const race = raceOfMatch(db, matchId);
    return race && { item: id, part: racePart(race.id) };
  },
};
