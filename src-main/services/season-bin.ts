import type { Subject } from '@shared/api/library';
import { present } from '@shared/core/refusal';
import { listed } from '@shared/core/words';
import { asRemoved, putRaceBack, putResultBack, type RemovedRace } from '@shared/season/running/putting-back';
import {
  isRun,
  isUnderWay,
  matchesIn,
  racePart,
  teamOf,
  withRace,
  type CalendarRace,
  type Season,
} from '@shared/season/season';
import { binPiece, moveMatch, movePart } from '../store/bin';
import type { Database } from '../store/database';
import { execute } from '../store/rows';
import { loadSeason, updateSeason } from '../store/seasons';

function inWords(season: Season, race: CalendarRace): string {
  if (!isRun(race)) return isUnderWay(race) || race.heats ? 'Under way' : 'Not yet run';
  const winners = race.results
    .filter(({ place }) => place === 1)
    .map(({ team }) => teamOf(season, team).name);
  return winners.length > 0 ? `Won by ${listed(winners)}` : 'Run, with no winner recorded';
}

function losesResult(was: CalendarRace, now: CalendarRace): boolean {
  if (was.heats) return !now.heats;
  if (was.matchId !== null) return now.matchId !== was.matchId;
  return isRun(was) && was.source !== 'walkover' && (!isRun(now) || now.source === 'walkover');
}

/** Stores a change to a season. The races, results and replays that it takes away go into the bin. */
export function updateSeasonViaBin(db: Database, id: number, before: Season, after: Season): void {
  const staying = new Map(after.races.map((race) => [race.id, race]));
  let stored = before;
  for (const race of before.races) {
    const now = staying.get(race.id);
    if (now && !losesResult(race, now)) continue;
    const from = { item: id, part: racePart(race.id) };
    const piece = binPiece(db, {
      kind: now ? 'result' : 'race',
      name: race.name,
      summary: inWords(before, race),
      from: now ? from : { item: id, part: '' },
      content: asRemoved(before, race),
    });
    if (!now) movePart(db, from, { item: piece, part: '' });
    for (const match of matchesIn(race)) {
      moveMatch(db, match, piece);
      for (const table of ['races', 'heats'])
        execute(db, `UPDATE ${table} SET match_id = NULL WHERE match_id = ?`, match);
      stored = withRace(stored, race.id, {
        matchId: null,
        heats: race.heats?.map((heat) => ({ ...heat, matchId: null })),
      });
    }
  }
  updateSeason(db, id, stored, after);
}

function storeWithMatch(
  db: Database,
  id: number,
  before: Season,
  after: Season,
  { race }: RemovedRace,
): void {
  for (const match of matchesIn(race)) moveMatch(db, match, id);
  updateSeason(db, id, before, after);
}

export function restoreRace(db: Database, piece: number, { item }: Subject, removed: RemovedRace): void {
  const before = loadSeason(db, item);
  const { season, id } = putRaceBack(before, removed);
  storeWithMatch(db, item, before, season, removed);
  movePart(db, { item: piece, part: '' }, { item, part: racePart(id) });
}

export function restoreResult(db: Database, { item, part }: Subject, removed: RemovedRace): void {
  const before = loadSeason(db, item);
  const race = present(
    before.races.find(({ id }) => racePart(id) === part),
    'race',
  );
  storeWithMatch(db, item, before, putResultBack(before, race.id, removed), removed);
}
