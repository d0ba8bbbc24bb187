import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';

const EXTENSION = '.sandtable';

function backupFolder(file: string): string {
  return `${file}.backups`;
}

function stamp(): string {
  return new Date().toISOString().replaceAll(':', '-');
}

/** A whole copy, made under another name and then renamed, so that no half copy ever has the name. */
export function backUp(db: Database, to: string): void {
  const partial = `${to}.${process.pid}.partial`;
  mkdirSync(dirname(to), { recursive: true });
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, to);
  } finally {
    rmSync(partial, { force: true });
  }
}

export function backUpBeforeMigration(db: Database, version: number): void {
  backUp(db, join(backupFolder(db.name), `${stamp()}-format-${version}${EXTENSION}`));
}

export function latestBackup(file: string): string | null {
  const folder = backupFolder(file);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(EXTENSION)) : [];
  const latest = names.sort().at(-1);
  return latest ? join(folder, latest) : null;
}

/** Copies a backup to a new file beside the library, so that both it and the refused file stay as they are. */
export function restoreBeside(file: string, backup: string): string {
  const restored = `${file}.restored-${stamp()}${EXTENSION}`;
  copyFileSync(backup, restored);
  return restored;
}
