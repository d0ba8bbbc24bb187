import { createHash } from 'node:crypto';
import type { Subject } from '@shared/api/library';
import { present } from '@shared/core/refusal';
import type { Story } from '@shared/core/story';
import type { Database } from './database';

const STORY_ID = '(SELECT id FROM stories WHERE item_id = :item AND part = :part)';

export function storyOf(db: Database, { item, part }: Subject): Story {
  const written = db
    .prepare<Subject, Omit<Story, 'photographs'>>(
      'SELECT date, notes FROM stories WHERE item_id = :item AND part = :part',
    )
    .get({ item, part });
  const photographs = db
    .prepare<Subject, Story['photographs'][number]>(
      `SELECT id, picture, caption FROM photographs WHERE story_id = ${STORY_ID} ORDER BY id`,
    )
    .all({ item, part });
  return { date: null, notes: '', ...written, photographs };
}

/** Each part's date, and whether it has notes or photographs. */
export function storiesIn(
  db: Database,
  item: number,
): Record<string, { date: string | null; written: boolean }> {
  const rows = db
    .prepare<[number], { part: string; date: string | null; written: number }>(
      `SELECT part, date, notes != '' OR EXISTS (SELECT 1 FROM photographs WHERE story_id = stories.id) AS written
       FROM stories WHERE item_id = ?`,
    )
    .all(item);
  return Object.fromEntries(rows.map(({ part, date, written }) => [part, { date, written: written === 1 }]));
}

function storyId(db: Database, { item, part }: Subject): number {
  db.prepare('INSERT INTO stories (item_id, part) VALUES (?, ?) ON CONFLICT DO NOTHING').run(item, part);
  return present(db.prepare<Subject, number>(`SELECT ${STORY_ID}`).pluck().get({ item, part }), 'story');
}

export function writeStory(
  db: Database,
  subject: Subject,
  { date, notes }: Omit<Story, 'photographs'>,
): void {
  db.prepare('UPDATE stories SET date = ?, notes = ? WHERE id = ?').run(date, notes, storyId(db, subject));
}

export function deleteStory(db: Database, { item, part }: Subject): void {
  db.prepare('DELETE FROM stories WHERE item_id = ? AND part = ?').run(item, part);
}

export function copyStories(db: Database, from: number, to: number): void {
  db.prepare(
    'INSERT INTO stories (item_id, part, date, notes) SELECT ?, part, date, notes FROM stories WHERE item_id = ?',
  ).run(to, from);
  db.prepare(
    `INSERT INTO photographs (story_id, picture, caption)
     SELECT copy.id, picture, caption FROM photographs
     JOIN stories AS original ON original.id = story_id AND original.item_id = ?
     JOIN stories AS copy ON copy.part = original.part AND copy.item_id = ?
     ORDER BY photographs.id`,
  ).run(from, to);
  db.prepare(
    'INSERT INTO report_figures SELECT ?, key, shown, caption FROM report_figures WHERE item_id = ?',
  ).run(to, from);
}

export interface Picture {
  type: string;
  bytes: Uint8Array;
}

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** A picture is stored once, however many stories show it. */
export function putPicture(db: Database, { type, bytes }: Picture): string {
  const hash = hashOf(bytes);
  db.prepare('INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT DO NOTHING').run(hash, type, bytes);
  return hash;
}

export function showPicture(db: Database, subject: Subject, hash: string, caption: string = ''): void {
  db.prepare('INSERT INTO photographs (story_id, picture, caption) VALUES (?, ?, ?)').run(
    storyId(db, subject),
    hash,
    caption,
  );
}

export function addPhotograph(db: Database, subject: Subject, picture: Picture): void {
  showPicture(db, subject, putPicture(db, picture));
}

export function captionPhotograph(db: Database, subject: Subject, id: number, caption: string): void {
  db.prepare('UPDATE photographs SET caption = ? WHERE id = ? AND story_id = ?').run(
    caption,
    id,
    storyId(db, subject),
  );
}

/** It keeps its id, and so its place among the others if it is moved back. */
export function movePhotograph(db: Database, id: number, to: Subject): void {
  db.prepare('UPDATE photographs SET story_id = ? WHERE id = ?').run(storyId(db, to), id);
}

export function pictureOf(db: Database, hash: string): Picture | undefined {
  return db.prepare<[string], Picture>('SELECT type, bytes FROM pictures WHERE hash = ?').get(hash);
}
