import type { BinEntry, PieceKind } from '@shared/api/bin';
import type { Subject } from '@shared/api/library';
import { Refused } from '@shared/core/refusal';
import type { Database } from './database';
import { execute, selectRows } from './rows';

/** Something less than an item, on its way into the bin. */
export interface BinnedPart {
  kind: PieceKind;
  name: string;
  summary: string;
  /** The item that it is taken out of, and the part of that which it belongs to. */
  from: Subject | null;
  content: unknown;
}

export function binItem(db: Database, id: number, part: string | null = null, content: unknown = null): void {
  const sql = 'INSERT INTO bin (item_id, deleted_at, part, content) VALUES (?, ?, ?, ?)';
  execute(db, sql, id, new Date().toISOString(), part, JSON.stringify(content));
}

/** Gives the id of the row that stands for it among the items. */
export function binPiece(db: Database, { kind, name, summary, from, content }: BinnedPart): number {
  const now = new Date().toISOString();
  const sql =
    'INSERT INTO items (kind, parent_id, name, summary, created_at, touched_at) VALUES (?, ?, ?, ?, ?, ?)';
  const id = execute(db, sql, kind, from?.item ?? null, name, summary, now, now);
  binItem(db, id, from?.part, content);
  return id;
}

export function binEntries(db: Database): BinEntry[] {
  return selectRows<BinEntry>(
    db,
    `SELECT items.id, items.kind, items.name, items.summary, matches.rules, parent.name AS "from",
         content ->> 'picture' AS picture, deleted_at AS deletedAt
       FROM bin JOIN items ON items.id = item_id
       LEFT JOIN matches ON matches.id = items.id
       LEFT JOIN items_in_use AS parent ON parent.id = items.parent_id
       WHERE items.parent_id IS NULL OR parent.id IS NOT NULL
       ORDER BY position DESC`,
  );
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
  execute(db, 'DELETE FROM bin WHERE item_id = ?', id);
}

export function emptyBin(db: Database): void {
  execute(db, 'DELETE FROM items WHERE id IN (SELECT item_id FROM bin)');
}

/** Moves all that is kept under one part of an item: its story, the choice of its picture, and its pieces in the bin. */
export function movePart(db: Database, from: Subject, to: Subject): void {
  const pieces = 'SELECT id FROM bin JOIN items ON id = item_id WHERE parent_id = :item AND part = :part';
  const values = { item: from.item, part: from.part, toItem: to.item, toPart: to.part };
  for (const id of db.prepare(pieces).pluck().all(values)) {
    execute(db, 'UPDATE items SET parent_id = ? WHERE id = ?', to.item, id);
    execute(db, 'UPDATE bin SET part = ? WHERE item_id = ?', to.part, id);
  }
  for (const [table, column] of [
    ['stories', 'part'],
    ['report_figures', 'key'],
  ])
    execute(
      db,
      `UPDATE OR REPLACE ${table} SET item_id = :toItem, ${column} = :toPart WHERE item_id = :item AND ${column} = :part`,
      values,
    );
}

export function moveMatch(db: Database, matchId: number, parent: number | null): void {
  execute(db, 'UPDATE items SET parent_id = ? WHERE id = ?', parent, matchId);
}

/** For a match that its campaign has given up. If it is restored, it is a game of its own. */
export function binMatchByItself(db: Database, matchId: number): void {
  moveMatch(db, matchId, null);
  binItem(db, matchId);
}
