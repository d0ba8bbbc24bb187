import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refused } from '@shared/core/refusal';
import { asDiskRefusal, codeOf } from '../disk/errors';
import { addBackup, backupsOf } from './backups';
import { compressed } from './compression';
import {
  APPLICATION_ID,
  damaged,
  checkedVersion,
  BUSY_TIMEOUT_MS,
  requireOurHeader,
  requireUndamaged,
  versionOf,
} from './inspection';

export type Database = Sqlite.Database;

export const MIGRATIONS: readonly string[] = Object.entries(
  import.meta.glob<string>('../../migrations/*.sql', { query: '?raw', import: 'default', eager: true }),
)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, sql]) => sql);

export interface OpenOptions {
  migrations?: readonly string[];
  /** The file is known to be as it was when it was last found sound, so its pages need not all be read. */
  trusted?: boolean;
  /** False leaves a library of an older format as it is. */
  upgrade?: boolean;
}

/** Opens a library, creating or migrating it if need be. One that is newer, damaged or not ours is refused untouched. */
export function openDatabase(
  path: string,
  { migrations = MIGRATIONS, trusted = false, upgrade = true }: OpenOptions = {},
): Database {
  const file = resolve(path);
  let db: Database | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Refused('not-a-library', `${file} is a folder, not a library file.`);
    if (stats?.size) requireOurHeader(file);
    // An empty file is a new library, unless it has a past.
    if (stats?.size === 0 && backupsOf(file).length > 0) throw damaged(file, 'it has been emptied');
    // SQLite would only say that it cannot open the file, where the system says why.
    if (!stats) appendFileSync(file, '');
    db = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
    db.pragma('trusted_schema = OFF');
    const version = checkedVersion(db, migrations.length);
    if (!trusted || version < migrations.length) requireUndamaged(db);
    // No WAL: the library has to be one whole file at rest, since people copy it and sync it.
    for (const setting of [
      'journal_mode = DELETE',
      'synchronous = EXTRA',
      'fullfsync = ON',
      'foreign_keys = ON',
    ]) {
      db.pragma(setting);
    }
    if (upgrade && version < migrations.length) {
      if (version > 0) addBackup(db, 'before-upgrade');
      migrate(db, migrations);
    }
    if (upgrade) giveBackSpace(db);
    return db;
  } catch (error) {
    db?.close();
    throw asDiskRefusal(error, file);
  }
}

function migrate(db: Database, migrations: readonly string[]): void {
  db.function('compressed', (text) => compressed(String(text)));
  write(db, () => {
    // Read again under the lock, since another process may have got here first.
    for (const sql of migrations.slice(versionOf(db))) db.exec(sql);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  });
}

/** A megabyte, which is not worth rewriting a file for. */
const FEW_PAGES = 256;

/** Shrinks a file that is mostly empty. It is tried at every opening, so being killed after an upgrade only puts it off. */
function giveBackSpace(db: Database): void {
  const pages = (name: string): number => Number(db.pragma(name, { simple: true }));
  if (pages('freelist_count') <= Math.max(FEW_PAGES, pages('page_count') / 2)) return;
  try {
    db.exec('VACUUM');
  } catch (error) {
    // On a full or read-only disk the library is as sound as it was, and only larger than it need be.
    if (!/^SQLITE_(FULL|IOERR|READONLY|BUSY|CANTOPEN)/.test(codeOf(error))) throw error;
  }
}

const standsFor = new WeakMap<Database, string>();

/** The library's file, even where it is being read through a copy in memory. */
export function fileOf(db: Database): string {
  return standsFor.get(db) ?? db.name;
}

/** A library of today's format that is only in memory. It is empty, unless it is given a file's contents. */
export function inMemory(file: string, contents?: Buffer): Database {
  const db = new Sqlite(contents ?? ':memory:');
  standsFor.set(db, file);
  db.pragma('trusted_schema = OFF');
  migrate(db, MIGRATIONS);
  return db;
}

/** For reading a library without changing it: itself, or an upgraded copy if it is of an older format. */
export function inTodaysFormat(db: Database): Database {
  return versionOf(db) < MIGRATIONS.length ? inMemory(db.name, db.serialize()) : db;
}

/** One transaction, which takes the write lock at once so that what it reads cannot go stale. */
export function write<T>(db: Database, change: () => T): T {
  return db.transaction(change).immediate();
}

/** Several reads that see one moment, even while another process writes. */
export function read<T>(db: Database, look: () => T): T {
  return db.transaction(look).deferred();
}
