import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Backup, BackupSummary } from '@shared/api/backups';
import { Refused, unlessRefused } from '@shared/core/refusal';
import { asDiskRefusal } from '../disk/errors';
import { renamePatiently } from '../disk/renaming';
import { backupFolder, backupNamed, backupsOf, makeLibraryFile, timeForFileName } from './backups';
import { attachCatalog, catalogOf } from './catalog';
import { inTodaysFormat, MIGRATIONS } from './database';
import {
  checkedVersion,
  BUSY_TIMEOUT_MS,
  withReadOnly,
  requireOurHeader,
  requireUndamaged,
} from './inspection';

export function summaryOfBackup(library: string, { name }: Backup): BackupSummary {
  return unlessRefused(() =>
    withReadOnly(join(backupFolder(library), name), (db) => {
      if (checkedVersion(db, MIGRATIONS.length) === 0) return null;
      // A backup from before there was a bin has no such view.
      const table = db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'items_in_use'").get()
        ? 'items_in_use'
        : 'items';
      const own = db.prepare<[], { items: number; lastPlayed: string | null }>(
        `SELECT count(*) AS items, name AS lastPlayed, max(touched_at) FROM ${table} WHERE parent_id IS NULL`,
      );
      const { items = 0, lastPlayed = null } = own.get() ?? {};
      return { items, lastPlayed };
    }),
  );
}

/** The path of one of the library's backups, provided that this Sandtable can open it. */
export function checkedBackup(library: string, name: string): string {
  const file = backupNamed(library, name);
  withReadOnly(file, (db) => {
    requireOurHeader(file);
    checkedVersion(db, MIGRATIONS.length);
    requireUndamaged(db);
  });
  return file;
}

/** Reads one of the library's backups as today's format has it, and leaves the file as it is. */
export function readBackup<T>(db: Database, name: string, look: (backup: Database) => T): T {
  return withReadOnly(backupNamed(db.name, name), (file) => {
    checkedVersion(file, MIGRATIONS.length);
    const backup = inTodaysFormat(file);
    attachCatalog(backup, catalogOf(db));
    try {
      return look(backup);
    } finally {
      backup.close();
    }
  });
}

export function lastGoodBackup(library: string): Backup | undefined {
  return backupsOf(library).find(({ name }) => unlessRefused(() => checkedBackup(library, name)));
}

const RETRY_MS = 50;

/** Writes a backup over a sound library in one transaction, so that a crash leaves the one or the other. */
export async function restoreOver(
  library: string,
  backup: string,
  patienceMs: number = BUSY_TIMEOUT_MS,
): Promise<void> {
  const source = new Sqlite(backup, { readonly: true });
  try {
    // While another connection is using the library, `backup()` copies nothing and still resolves.
    for (let waited = 0; (await source.backup(library)).totalPages === 0; waited += RETRY_MS) {
      if (waited >= patienceMs)
        throw new Refused(
          'library-busy',
          `Nothing was restored, because another program is using ${library}. Close that and try again.`,
        );
      await setTimeout(RETRY_MS);
    }
  } catch (error) {
    throw asDiskRefusal(error, library);
  } finally {
    source.close();
  }
}

/** Puts a backup in the place of a library that cannot be opened. That is kept, under the name that this gives. */
export function replaceWithBackup(library: string, backup: string): string {
  const aside = `${library}.set-aside-${timeForFileName()}`;
  makeLibraryFile(library, (partial) => {
    copyFileSync(backup, partial);
    // A journal belongs to its own file, and would ruin another.
    for (const suffix of ['-journal', ''])
      if (existsSync(library + suffix)) renamePatiently(library + suffix, aside + suffix);
  });
  return aside;
}
