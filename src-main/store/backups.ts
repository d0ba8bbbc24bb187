import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Backup, BackupReason } from '@shared/api/backups';
import { Refused } from '@shared/core/refusal';
import { asDiskRefusal } from '../disk/errors';
import { deletePartialFiles, partialName } from '../disk/partial-files';
import { renamePatiently } from '../disk/renaming';
import { withReadOnly, requireUndamaged } from './inspection';
import { backupsToDelete } from './backup-rotation';

export const HOUR_MS = 3_600_000;

const FOLDER = '.backups';
/** Any other file in the folder is the user's, and is never rotated away. */
const NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(automatic|manual|before-upgrade|before-restore)\.sandtable$/;

export function backupFolder(library: string): string {
  return library + FOLDER;
}

export function isBackup(file: string): boolean {
  return dirname(file).endsWith(FOLDER);
}

/** A moment as a part of a file's name, which on Windows cannot hold a colon. */
export function timeForFileName(moment: number = Date.now()): string {
  return new Date(moment).toISOString().replaceAll(':', '-');
}

/** The newest first. */
export function backupsOf(library: string): Backup[] {
  const folder = backupFolder(library);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, occasion] = NAME.exec(name) ?? [];
      const stats = occasion && statSync(join(folder, name), { throwIfNoEntry: false });
      const takenAt = `${hour}:${minute}:${second}`;
      return stats ? [{ name, takenAt, occasion: occasion as BackupReason, bytes: stats.size }] : [];
    });
}

/** Has `make` write the file under another name, and names it only when it is whole, sound and on the disk. */
export function makeLibraryFile(file: string, make: (partial: string) => void): void {
  const partial = partialName(file);
  try {
    mkdirSync(dirname(file), { recursive: true });
    deletePartialFiles(dirname(file));
    // SQLite would only say that it cannot open the file, where the system says why.
    writeFileSync(partial, '');
    make(partial);
    withReadOnly(partial, requireUndamaged);
    const handle = openSync(partial, 'r+');
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renamePatiently(partial, file);
  } catch (error) {
    for (const litter of [partial, `${partial}-journal`]) if (existsSync(litter)) rmSync(litter);
    throw asDiskRefusal(error, file);
  }
}

export function backUp(db: Database, to: string): void {
  makeLibraryFile(to, (partial) => db.prepare('VACUUM INTO ?').run(partial));
}

/** Adds to the library's own backups. It is named as the newest, even if the clock has been put back. */
export function addBackup(db: Database, occasion: BackupReason): void {
  const [latest] = backupsOf(db.name);
  const moment = Math.max(Date.now(), latest ? Date.parse(latest.takenAt) + 1 : 0);
  backUp(db, join(backupFolder(db.name), `${timeForFileName(moment)}-${occasion}.sandtable`));
}

/** Only for just after `addBackup`, when the newest, which always stays, is known to be good. */
export function rotateBackups(library: string, mostBytes?: number): void {
  for (const { name } of backupsToDelete(backupsOf(library), mostBytes))
    rmSync(join(backupFolder(library), name), { force: true });
}

/** The path of one of the library's backups. */
export function backupNamed(library: string, name: string): string {
  if (backupsOf(library).some((backup) => backup.name === name)) return join(backupFolder(library), name);
  throw new Refused('not-found', 'That backup is no longer there.');
}

/** Whether the library has changed since its last backup, and that is an hour old. With none, `since` stands for it. */
export function isBackupDue(library: string, since: number = 0): boolean {
  const [latest] = backupsOf(library);
  const last = latest ? statSync(join(backupFolder(library), latest.name)).mtimeMs : since;
  const changed = statSync(library, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return changed > last && Date.now() - last > HOUR_MS;
}
