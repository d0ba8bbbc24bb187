import { createHash } from 'node:crypto';
import type { Subject } from '@shared/api/library';
import { present, Refused } from '@shared/core/refusal';
import type { Story } from '@shared/core/story';
import type { Database } from './database';
import { execute, selectRows, selectValue } from './rows';

const STORY_ID = '(SELECT id FROM stories WHERE item_id = :item AND part = :part)';

export function storyOf(db: Database, { item, part }: Subject): Story {
  const told = 'SELECT date, notes FROM stories WHERE item_id = ? AND part = ?';
  const [written] = selectRows<Omit<Story, 'photographs'>>(db, told, item, part);
  const shown = `SELECT id, picture, caption FROM photographs WHERE story_id = ${STORY_ID} ORDER BY id`;
  const photographs = selectRows<Story['photographs'][number]>(db, shown, { item, part });
  return { date: null, notes: '', ...written, photographs };
}

/** Each part's date, and whether it has notes or photographs. */
export function storySummariesOf(
  db: Database,
  item: number,
): Record<string, { date: string | null; written: boolean }> {
  const rows = selectRows<{ part: string; date: string | null; written: number }>(
    db,
    `SELECT part, date, notes != '' OR EXISTS (SELECT 1 FROM photographs WHERE story_id = stories.id) AS written
       FROM stories WHERE item_id = ?`,
    item,
  );
  return Object.fromEntries(rows.map(({ part, date, written }) => [part, { date, written: written === 1 }]));
}

function storyId(db: Database, { item, part }: Subject): number {
  execute(db, 'INSERT INTO stories (item_id, part) VALUES (?, ?) ON CONFLICT DO NOTHING', item, part);
  return present(selectValue<number>(db, `SELECT ${STORY_ID}`, { item, part }), 'story');
}

export function writeStory(
  db: Database,
  subject: Subject,
  { date, notes }: Omit<Story, 'photographs'>,
): void {
  execute(db, 'UPDATE stories SET date = ?, notes = ? WHERE id = ?', date, notes, storyId(db, subject));
}

export function deleteStory(db: Database, { item, part }: Subject): void {
  execute(db, 'DELETE FROM stories WHERE item_id = ? AND part = ?', item, part);
}

export interface StoredPicture {
  type: string;
  bytes: Uint8Array;
}

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** A picture is stored once, however many stories show it. */
export function putPicture(db: Database, { type, bytes }: StoredPicture): string {
  const hash = hashOf(bytes);
  execute(db, 'INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT DO NOTHING', hash, type, bytes);
  return hash;
}

export function attachPicture(db: Database, subject: Subject, hash: string, caption: string = ''): void {
  const sql = 'INSERT INTO photographs (story_id, picture, caption) VALUES (?, ?, ?)';
  execute(db, sql, storyId(db, subject), hash, caption);
}

export function addPhotograph(db: Database, subject: Subject, picture: StoredPicture): void {
  attachPicture(db, subject, putPicture(db, picture));
}

export function captionPhotograph(db: Database, subject: Subject, id: number, caption: string): void {
  const sql = 'UPDATE photographs SET caption = ? WHERE id = ? AND story_id = ?';
  execute(db, sql, caption, id, storyId(db, subject));
}

/** It keeps its id, and so its place among the others if it is moved back. */
export function movePhotograph(db: Database, id: number, to: Subject): void {
  execute(db, 'UPDATE photographs SET story_id = ? WHERE id = ?', storyId(db, to), id);
}

export function pictureOf(db: Database, hash: string): StoredPicture | undefined {
  return selectRows<StoredPicture>(db, 'SELECT type, bytes FROM pictures WHERE hash = ?', hash)[0];
}

/** A picture is kept for as long as a story shows it, so the campaign gives its map's picture one. */
export function keepMapPicture(db: Database, id: number, hash: string): void {
  const picture = pictureOf(db, hash);
  if (!picture) throw new Refused('not-found', 'The picture of the map is no longer in the library.');
  addPhotograph(db, { item: id, part: 'map' }, picture);
}

export function storiesOf(db: Database, id: number): Record<string, Story> {
  return Object.fromEntries(
    Object.keys(storySummariesOf(db, id)).map((part) => [part, storyOf(db, { item: id, part })]),
  );
}
