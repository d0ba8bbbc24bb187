import type { Database } from './database';
import { execute, selectRows, selectValue } from './rows';
import { SqlTable } from './table';

export interface StoredDesign {
  text: string;
  /** The version that it was last stored as, or was begun from. */
  kept: string | null;
}

export const designStore = new SqlTable<StoredDesign>('designs', ['id']);

/** Those that are not in the bin, the last changed first. */
export function allDesigns(db: Database): (StoredDesign & { id: number })[] {
  return selectRows(
    db,
    'SELECT id, text, kept FROM designs JOIN items_in_use USING (id) ORDER BY touched_at DESC, id DESC',
  );
}

/** Keeps a picture that is in the library for as long as some game names it. */
export function keepTroopPicture(db: Database, hash: string): void {
  execute(db, 'INSERT OR IGNORE INTO troop_pictures SELECT hash FROM pictures WHERE hash = ?', hash);
}

export function isTroopPicture(db: Database, hash: string): boolean {
  return selectValue(db, 'SELECT 1 FROM troop_pictures WHERE picture = ?', hash) !== undefined;
}

/** Not at each change to a design, since an undo may bring a picture back. */
export function deleteUnusedTroopPictures(db: Database): void {
  execute(
    db,
    `DELETE FROM troop_pictures WHERE NOT EXISTS (SELECT 1 FROM designs WHERE instr(text, picture))
       AND NOT EXISTS (SELECT 1 FROM game_versions WHERE instr(text, picture))`,
  );
}
