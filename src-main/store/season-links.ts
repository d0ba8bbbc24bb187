import type { Database } from './database';

/** A season has one sequel. If another was begun while this one was away, that one stays the sequel. */
export function yieldToOtherSequel(db: Database, id: number): void {
  db.prepare(
    `UPDATE seasons SET follows_id = NULL WHERE id = :id AND follows_id IN
       (SELECT follows_id FROM seasons JOIN items_in_use USING (id) WHERE id != :id)`,
  ).run({ id });
}

function birthOf(db: Database, id: number | null): string | null {
  return (
    db.prepare<[number | null], string>('SELECT created_at FROM items WHERE id = ?').pluck().get(id) ?? null
  );
}

/** The library's own of one of a backup's seasons. It is known by when it was made, since ids change and are given out again. */
function counterpartOf(db: Database, backup: Database, id: number | null): number | null {
  const alike = "SELECT id FROM items_in_use WHERE kind = 'season' AND created_at = ? ORDER BY id = ? DESC";
  return db.prepare<unknown[], number>(alike).pluck().get(birthOf(backup, id), id) ?? null;
}

/**
 * A season that has been copied out of a backup takes the place of its original, if the library has lost that:
 * in the hall of fame, in its teams' careers, and between the seasons before and after it.
 */
export function takePlaceOfOriginal(db: Database, id: number, backup: Database, original: number): void {
  if (counterpartOf(db, backup, original) !== null) return;
  db.prepare('UPDATE items SET created_at = ? WHERE id = ?').run(birthOf(backup, original), id);
  const { official, previous, next } = backup
    .prepare(
      `SELECT official, follows_id AS previous,
         (SELECT id FROM seasons JOIN items_in_use USING (id) WHERE follows_id = :original) AS next
       FROM seasons WHERE id = :original`,
    )
    .get({ original }) as { official: number; previous: number | null; next: number | null };
  const follows = counterpartOf(db, backup, previous);
  db.prepare('UPDATE seasons SET official = ?, follows_id = ? WHERE id = ?').run(official, follows, id);
  yieldToOtherSequel(db, id);
  db.prepare('UPDATE seasons SET follows_id = ? WHERE id = ?').run(id, counterpartOf(db, backup, next));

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
