import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refused } from '@shared/core/refusal';
import { backUpBeforeMigration } from './backups';
import { explained } from './errors';

export type Database = Sqlite.Database;

/** "SAND", which marks a file as ours. */
const APPLICATION_ID = 0x53414e44;

export const MIGRATIONS: readonly string[] = Object.entries(
  import.meta.glob<string>('../../migrations/*.sql', { query: '?raw', import: 'default', eager: true }),
)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, sql]) => sql);

/** Opens a library, creating or migrating it if need be. One that is newer, damaged or not ours is refused untouched. */
export function openDatabase(path: string, migrations: readonly string[] = MIGRATIONS): Database {
  const file = resolve(path);
  let db: Database | undefined;
  try {
    if (existsSync(file) && statSync(file).isDirectory())
      throw new Refused('not-a-library', `${file} is a folder, not a library file.`);
    mkdirSync(dirname(file), { recursive: true });
    db = new Sqlite(file, { timeout: 15_000 });
    db.pragma('trusted_schema = OFF');
    const version = inspect(db, migrations.length);
    // No WAL: the library has to be one whole file at rest, since people copy it and sync it.
    for (const setting of [
      'journal_mode = DELETE',
      'synchronous = EXTRA',
      'fullfsync = ON',
      'foreign_keys = ON',
    ]) {
      db.pragma(setting);
    }
    if (version < migrations.length) migrate(db, version, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw explained(error, file);
  }
}

function versionOf(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

function inspect(db: Database, latest: number): number {
  const { owner, version, empty } = db.transaction(() => ({
    owner: db.pragma('application_id', { simple: true }),
    version: versionOf(db),
    empty: db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined,
  }))();
  if (owner !== APPLICATION_ID && !(empty && owner === 0 && version === 0)) {
    throw new Refused(
      'not-a-library',
      `${db.name} is some other program's database, not a Sandtable library.`,
    );
  }
  if (version > latest) {
    throw new Refused(
      'newer-library',
      `${db.name} was saved by a newer Sandtable (format ${version}; this one reads up to ${latest}).`,
    );
  }
  const verdict = db.pragma('quick_check(1)', { simple: true });
  if (verdict !== 'ok')
    throw new Refused('damaged-library', `${db.name} is damaged: ${String(verdict).split('\n').at(-1)}.`);
  return version;
}

function migrate(db: Database, from: number, migrations: readonly string[]): void {
  if (from > 0) backUpBeforeMigration(db, from);
  write(db, () => {
    // Read again under the lock, since another process may have got here first.
    for (const sql of migrations.slice(versionOf(db))) db.exec(sql);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  });
}

/** One transaction, which takes the write lock at once so that what it reads cannot go stale. */
export function write<T>(db: Database, change: () => T): T {
  return db.transaction(change).immediate();
}

/** Several reads that see one moment, even while another process writes. */
export function read<T>(db: Database, look: () => T): T {
  return db.transaction(look).deferred();
}
