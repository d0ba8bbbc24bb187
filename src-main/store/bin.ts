import type { BinEntry, PieceKind } from '@shared/api/bin';
import type { Subject } from '@shared/api/library';
import { Refused } from '@shared/core/refusal';
import type { Database } from './database';

/** Something less than an item, on its way into the bin. */
export interface Piece {
  kind: PieceKind;
  name: string;
  summary: string;
  /** The item that it is taken out of, and the part of that which it belongs to. */
  from: Subject | null;
  content: unknown;
}

export function binItem(db: Database, id: number, part: string | null = null, content: unknown = null): void {
  db.prepare('INSERT INTO bin (item_id, deleted_at, part, content) VALUES (?, ?, ?, ?)').run(
    id,
    new Date().toISOString(),
    part,
    JSON.stringify(content),
  );
}

/** Gives the id of the row that stands for it among the items. */
export function binPiece(db: Database, { kind, name, summary, from, content }: Piece): number {
  const now = new Date().toISOString();
  const { lastInsertRowid } = db
    .prepare(
      'INSERT INTO items (kind, parent_id, name, summary, created_at, touched_at) VALUES (?, ?, ?, ?, ?, ?)',
    )
    .run(kind, from?.item ?? null, name, summary, now, now);
  binItem(db, Number(lastInsertRowid), from?.part, content);
  return Number(lastInsertRowid);
}

export function binEntries(db: Database): BinEntry[] {
  return db
    .prepare<[], BinEntry>(
      `SELECT items.id, items.kind, items.name, items.summary, matches.rules, parent.name AS "from",
         content ->> 'picture' AS picture, deleted_at AS deletedAt
       FROM bin JOIN items ON items.id = item_id
       LEFT JOIN matches ON matches.id = items.id
       LEFT JOIN items_in_use AS parent ON parent.id = items.parent_id
       WHERE items.parent_id IS NULL OR parent.id IS NOT NULL
       ORDER BY position DESC`,
    )
    .all();
}

export function binEntry(db: Database, id: number): BinEntry {
  const entry = binEntries(db).find((known) => known.id === id);
  if (entry) return entry;
  throw new Refused('not-found', 'That is no longer in the bin.');
}

/** Where a piece belongs now, and what was put into the bin with it. */
export function pieceInBin(db: Database, id: number): { from: Subject; content: unknown } {
  const { content, ...from } = db
    .prepare('SELECT parent_id AS item, part, content FROM bin JOIN items ON id = item_id WHERE id = ?')
    .get(id) as Subject & { content: string };
  return { from, content: JSON.parse(content) };
}

export function unbinItem(db: Database, id: number): void {
  db.prepare('DELETE FROM bin WHERE item_id = ?').run(id);
}

export function emptyBin(db: Database): void {
  db.prepare('DELETE FROM items WHERE id IN (SELECT item_id FROM bin)').run();
}

/** Moves all that is kept under one part of an item: its story, the choice of its picture, and its pieces in the bin. */
export function movePart(db: Database, from: Subject, to: Subject): void {
  const pieces = 'SELECT id FROM bin JOIN items ON id = item_id WHERE parent_id = :item AND part = :part';
  const values = { item: from.item, part: from.part, toItem: to.item, toPart: to.part };
  for (const id of db.prepare(pieces).pluck().all(values)) {
    db.prepare('UPDATE items SET parent_id = ? WHERE id = ?').run(to.item, id);
    db.prepare('UPDATE bin SET part = ? WHERE item_id = ?').run(to.part, id);
  }
  for (const [table, column] of [
    ['stories', 'part'],
    ['report_figures', 'key'],
  ])
    db.prepare(
      `UPDATE OR REPLACE ${table} SET item_id = :toItem, ${column} = :toPart WHERE item_id = :item AND ${column} = :part`,
    ).run(values);
}

export function moveMatch(db: Database, matchId: number, parent: number | null): void {
  db.prepare('UPDATE items SET parent_id = ? WHERE id = ?').run(parent, matchId);
}

/** For a match that its campaign has given up. If it is restored, it is a game of its own. */
export function binMatchByItself(db: Database, matchId: number): void {
  moveMatch(db, matchId, null);
  binItem(db, matchId);
}
