import { copyFileSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Backup, Holdings } from '@shared/api/backups';
import { Refused } from '@shared/core/refusal';
import { backupFolder, backupsOf, makeLibraryFile, stamp } from './backups';
import { MIGRATIONS } from './database';
import { explained } from './errors';
import { inspect, peekInto, requireOurHeader, requireSound } from './inspection';

function unlessRefused<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

export function holdingsOf(library: string, { name }: Backup): Holdings {
  return unlessRefused(() =>
    peekInto(join(backupFolder(library), name), (db) => {
      if (inspect(db, MIGRATIONS.length) === 0) return null;
      const own = db.prepare<[], { items: number; lastPlayed: string | null }>(
        'SELECT count(*) AS items, name AS lastPlayed, max(touched_at) FROM items WHERE parent_id IS NULL',
      );
      const { items = 0, lastPlayed = null } = own.get() ?? {};
      return { items, lastPlayed };
    }),
  );
}

/** The path of one of the library's backups, provided that this Sandtable can open it. */
export function soundBackup(library: string, name: string): string {
  if (!backupsOf(library).some((backup) => backup.name === name))
    throw new Refused('not-found', 'That backup is no longer there.');
  const file = join(backupFolder(library), name);
  peekInto(file, (db) => {
    requireOurHeader(file);
    inspect(db, MIGRATIONS.length);
    requireSound(db);
  });
  return file;
}

export function lastGoodBackup(library: string): Backup | undefined {
  return backupsOf(library).find(({ name }) => unlessRefused(() => soundBackup(library, name)));
}

/** Writes a backup over a sound library in one transaction, so that a crash leaves the one or the other. */
export async function restoreOver(library: string, backup: string): Promise<void> {
  const source = new Sqlite(backup, { readonly: true });
  try {
    await source.backup(library);
  } catch (error) {
    throw explained(error, library);
  } finally {
    source.close();
  }
}

/** Puts a backup in the place of a library that cannot be opened. That is kept, under the name that this gives. */
export function restoreInstead(library: string, backup: string): string {
  const aside = `${library}.set-aside-${stamp()}`;
  makeLibraryFile(library, (partial) => {
    copyFileSync(backup, partial);
    // A journal belongs to its own file, and would ruin another.
    for (const suffix of ['-journal', ''])
      if (existsSync(library + suffix)) renameSync(library + suffix, aside + suffix);
  });
  return aside;
}
