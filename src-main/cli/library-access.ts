import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refused } from '@shared/core/refusal';
import { addBackup, isBackupDue, rotateBackups } from '../store/backups';
import { inMemory, inTodaysFormat, openDatabase, type Database } from '../store/database';
import { libraryPath, requireLibraryFile, usualLibrary } from '../store/location';
import { forTerminal } from './output';

/**
 * What a command wants with the library. Only `create` makes a file, and only that and `change` upgrade one.
 * `change` and `read` take a missing library for an empty one. `check` and `copy` refuse it, and `copy` gives the file
 * in whatever format it has.
 */
export type LibraryUse = 'create' | 'change' | 'read' | 'check' | 'copy';

/** One command's connections to the library, each opened when it is first wanted. */
export class LibraryAccess {
  private readonly file: string;
  private readonly opened = new Map<LibraryUse, Database>();

  /** @param given the value of `--db` */
  constructor(
    private readonly given: string | undefined,
    private readonly isDryRun: boolean,
  ) {
    this.file = resolve(given ?? libraryPath());
  }

  /** The library for reading, if there is one. */
  existing(): Database | undefined {
    return this.absence() === null
      ? (this.opened.get('create') ?? this.opened.get('change') ?? this.open('read'))
      : undefined;
  }

  open(use: LibraryUse): Database {
    const db = this.opened.get(use) ?? this.connect(use);
    this.opened.set(use, db);
    return db;
  }

  /** After a command that wrote. A library in its first hour gets none, so that a script's scratch file leaves no folder. */
  backUpIfDue(): void {
    const db = this.opened.get('create') ?? this.opened.get('change');
    if (!db || db.memory || db.prepare('SELECT total_changes()').pluck().get() === 0) return;
    if (!isBackupDue(db.name, statSync(db.name).birthtimeMs)) return;
    try {
      addBackup(db, 'automatic');
      rotateBackups(db.name);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      console.error(forTerminal(`That is stored, but the automatic backup failed. ${error.message}`));
    }
  }

  close(): void {
    for (const db of this.opened.values()) db.close();
  }

  /** Why there is no library, if there is none. */
  private absence(): string | null {
    if (!existsSync(this.file)) return `There is no library at ${this.file}.`;
    const stats = statSync(this.file);
    return stats.isFile() && stats.size === 0 ? `${this.file} is an empty file, not a library.` : null;
  }

  private connect(use: LibraryUse): Database {
    if (this.given === undefined) requireLibraryFile(this.file);
    if (use === 'create') return openDatabase(this.file);
    const absence = this.absence();
    if (absence === null)
      return use === 'read' || use === 'check'
        ? inTodaysFormat(this.open('copy'))
        : openDatabase(this.file, { upgrade: use === 'change' });
    if (use === 'check' || use === 'copy') throw new Refused('library-missing', absence);
    // Nobody has the usual library before his first game, but any other path may have been mistyped.
    const note = this.isDryRun
      ? `This dry run uses an empty library, since ${this.file} has yet to be made.`
      : absence;
    if (this.file !== usualLibrary()) console.error(forTerminal(note));
    return inMemory(this.file);
  }
}
