import type { CalendarRace } from '@shared/season/season';
import type { Database } from './database';
import { execute, selectRows, selectValue } from './rows';

/** The seasons that this one was carried over from, and to. */
export function neighboursOf(db: Database, id: number): { previous: number | null; next: number | null } {
  const one = (sql: string): number | null => selectValue<number>(db, sql, id) ?? null;
  return {
    previous: one('SELECT id FROM items_in_use WHERE id = (SELECT follows_id FROM seasons WHERE id = ?)'),
    next: one('SELECT id FROM seasons JOIN items_in_use USING (id) WHERE follows_id = ?'),
  };
}

/** The race that a match belongs to, and where the result of that match's own start came from. */
export function raceOfMatch(db: Database, matchId: number): Pick<CalendarRace, 'id' | 'source'> | undefined {
  const sql = `SELECT id, source FROM races WHERE match_id = :matchId
    UNION ALL SELECT race_id, source FROM heats WHERE match_id = :matchId`;
  return selectRows<Pick<CalendarRace, 'id' | 'source'>>(db, sql, { matchId })[0];
}

/** A season has one sequel. If another was begun while this one was away, that one stays the sequel. */
export function yieldToOtherSequel(db: Database, id: number): void {
  execute(
    db,
    `UPDATE seasons SET follows_id = NULL WHERE id = :id AND follows_id IN
       (SELECT follows_id FROM seasons JOIN items_in_use USING (id) WHERE id != :id)`,
    { id },
  );
}

function createdAt(db: Database, id: number | null): string | null {
  return selectValue<string>(db, 'SELECT created_at FROM items WHERE id = ?', id) ?? null;
}

/** The library's own of one of a backup's seasons. It is known by when it was made, since ids change and are given out again. */
function counterpartOf(db: Database, backup: Database, id: number | null): number | null {
  const alike = "SELECT id FROM items_in_use WHERE kind = 'season' AND created_at = ? ORDER BY id = ? DESC";
  return selectValue<number>(db, alike, createdAt(backup, id), id) ?? null;
}

/**
 * A season that has been copied out of a backup takes the place of its original, if the library has lost that:
 * in the hall of fame, in its teams' careers, and between the seasons before and after it.
 */
export function takePlaceOfOriginal(db: Database, id: number, backup: Database, original: number): void {
  if (counterpartOf(db, backup, original) !== null) return;
  execute(db, 'UPDATE items SET created_at = ? WHERE id = ?', createdAt(backup, original), id);
  const official = selectValue(backup, 'SELECT official FROM seasons WHERE id = ?', original);
  const { previous, next } = neighboursOf(backup, original);
  const follows = counterpartOf(db, backup, previous);
  execute(db, 'UPDATE seasons SET official = ?, follows_id = ? WHERE id = ?', official, follows, id);
  yieldToOtherSequel(db, id);
  execute(db, 'UPDATE seasons SET follows_id = ? WHERE id = ?', id, counterpartOf(db, backup, next));

  const elsewhere = backup.prepare<[number], { team: string; season: number; there: string }>(
    `SELECT own.id AS team, other.season_id AS season, other.id AS there
     FROM teams AS own JOIN teams AS other USING (career_id) WHERE own.season_id = ?`,
  );
  const join = db.prepare(
    `UPDATE teams SET career_id = other.career_id FROM teams AS other
     WHERE teams.season_id = :id AND teams.id = :team AND other.season_id = :season AND other.id = :there`,
  );
  for (const row of elsewhere.all(original))
    if (row.season !== original) join.run({ ...row, id, season: counterpartOf(db, backup, row.season) });
}
