import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refused } from '@shared/core/refusal';
import { asDiskRefusal } from '../disk/errors';

/** "SAND", which marks a file as ours. */
export const APPLICATION_ID = 0x53414e44;

const HEADER = { magic: 'SQLite format 3\0', versionAt: 60, applicationIdAt: 68, length: 100 };
const SMALLEST_PAGE = 512;

function foreign(file: string): Refused {
  return new Refused('not-a-library', `${file} is some other program's database, not a Sandtable library.`);
}

export function damaged(file: string, how: string): Refused {
  return new Refused('damaged-library', `${file} is damaged: ${how}.`);
}

function headerOf(file: string): { header: Buffer; length: number } {
  const header = Buffer.alloc(HEADER.length);
  const handle = openSync(file, 'r');
  try {
    return { header, length: readSync(handle, header) };
  } finally {
    closeSync(handle);
  }
}

/** Whether it is a library that has had fewer migrations. Anything wrong with it is left for opening to tell. */
export function isOlderLibrary(file: string, latest: number): boolean {
  try {
    const { header } = headerOf(file);
    const isOurs = header.readUInt32BE(HEADER.applicationIdAt) === APPLICATION_ID;
    return isOurs && header.readUInt32BE(HEADER.versionAt) < latest;
  } catch {
    return false;
  }
}

/** Looks before SQLite does, since merely opening a stranger's database can fold its journal into it. */
export function requireOurHeader(file: string): void {
  const { header, length } = headerOf(file);
  if (!HEADER.magic.startsWith(header.toString('latin1', 0, Math.min(length, HEADER.magic.length)))) {
    // A power cut can tear the first page, and then the journal mends it.
    if (existsSync(`${file}-journal`)) return;
    throw new Refused('not-a-library', `${file} is not a Sandtable library.`);
  }
  if (length < HEADER.length) throw damaged(file, 'it has been cut short');
  if (header.readUInt32BE(HEADER.applicationIdAt) !== APPLICATION_ID) throw foreign(file);
  // If the last page holds part of the schema, SQLite would refuse the file without saying why.
  if (statSync(file).size % SMALLEST_PAGE !== 0 && !existsSync(`${file}-journal`))
    throw damaged(file, 'it has been cut short');
}

export function versionOf(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Gives the number of migrations that the library has had. One that is newer, cut short or not ours is refused. */
export function checkedVersion(db: Database, latest: number): number {
  return db.transaction(() => {
    const number = (name: string): number => Number(db.pragma(name, { simple: true }));
    const [owner, version, pages] = [number('application_id'), versionOf(db), number('page_count')];
    if (pages > 0 && owner !== APPLICATION_ID) throw foreign(db.name);
    if (version > latest)
      throw new Refused('newer-library', `${db.name} was saved by a newer Sandtable. Open it with that one.`);
    if (statSync(db.name).size < pages * number('page_size')) throw damaged(db.name, 'it has been cut short');
    return version;
  })();
}

/** Reads every page, which takes a while in a large library. */
export function requireUndamaged(db: Database): void {
  if (db.pragma('quick_check(1)', { simple: true }) !== 'ok')
    throw damaged(db.name, 'some of its pages cannot be read');
}

export const BUSY_TIMEOUT_MS = 15_000;

/** A look at a library or a backup, which cannot change it. */
export function withReadOnly<T>(file: string, look: (db: Database) => T): T {
  let db: Database | undefined;
  try {
    db = new Sqlite(file, { readonly: true, timeout: BUSY_TIMEOUT_MS });
    db.pragma('trusted_schema = OFF');
    return look(db);
  } catch (error) {
    throw asDiskRefusal(error, file);
  } finally {
    db?.close();
  }
}
