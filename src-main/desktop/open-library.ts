import { statSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { dirname } from 'node:path';
import type { Ask } from '@shared/api';
import { Refused } from '@shared/core/refusal';
import { asDiskRefusal, isDiskTrouble } from '../disk/errors';
import { deletePartialFiles } from '../disk/partial-files';
import { writePreference, readPreference } from '../disk/preference-files';
import type { BackupControl } from '../services/context';
import { FIRST_SCREEN, isForFirstScreen } from '../services/first-screen';
import { backupFolder, HOUR_MS, isBackupDue, rotateBackups } from '../store/backups';
import { MIGRATIONS, openDatabase, type Database } from '../store/database';
import { isOlderLibrary } from '../store/inspection';
import { watchLibrary } from '../store/watching';
import { copyInBackground, type CopyJob } from '../workers/background-copy';
import { logError } from './log';
import { pdfInThisProcess } from './pdf';
import { preferenceFile } from './profile';
import { notify, signal } from './window';
import { windowServices } from './window-services';

/** A copy holds up writing while it is made, so an automatic one waits for a pause in play. */
const PAUSE_MS = 15_000;

/** Long enough for the first screen to be up, and short enough to be ready for the first click. */
const WARM_AFTER_MS = 1200;

const UPGRADING =
  'Your library is being backed up and brought up to date. This happens once, and a large library can take a minute. If you quit now, nothing is lost.';

/** What the library needs of whoever has it open. */
export interface LibraryOwner {
  restore: BackupControl['restore'];
  /** Another file has taken its name, as a sync tool does it. */
  replaced(): void;
}

/** Changes with any write to the file. */
function fingerprintOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [file, stats?.ino, stats?.size, stats?.mtimeMs].join();
}

/** One library while the window has it open: its services, its automatic backups and the watch on its file. */
export class OpenLibrary {
  readonly db: Database;
  private readonly backupControl: BackupControl;
  private services: Promise<Ask> | undefined;
  private readonly stopWatching: () => void;
  private readonly pause = setTimeout(() => void this.backUpIfDue(), PAUSE_MS);
  private copying: Promise<unknown> = Promise.resolve();
  /** False once there is any doubt of the file, so that it is read through when it is next opened. */
  private trusted = true;
  private backupFailedAt = 0;

  constructor(db: Database, { restore, replaced }: LibraryOwner) {
    this.db = db;
    this.backupControl = {
      takeBackup: () => this.copy({ library: db.name, occasion: 'manual' }),
      copyTo: (to) => this.copy({ library: db.name, to }),
      restore,
    };
    setTimeout(() => void this.allServices(), WARM_AFTER_MS);
    this.stopWatching = watchLibrary(db, {
      changed: () => signal({ type: 'libraryChanged' }),
      replaced: () => {
        this.trusted = false;
        replaced();
      },
    });
  }

  /** Reading a large library through takes a second, which is spared if it is just as the window left it. */
  static async open(file: string, owner: LibraryOwner): Promise<OpenLibrary> {
    const isOlder = isOlderLibrary(file, MIGRATIONS.length);
    if (isOlder) await windowServices.withProgressNotice(UPGRADING, copyInBackground({ upgrade: file }));
    const trusted = isOlder || readPreference(preferenceFile('last-closed')) === fingerprintOf(file);
    return new OpenLibrary(openDatabase(file, { trusted }), owner);
  }

  readonly ask: Ask = async (name, input) => {
    this.pause.refresh();
    try {
      if (isForFirstScreen(name)) return FIRST_SCREEN[name]({ db: this.db }) as never;
      return await (
        await this.allServices()
      )(name, input);
    } catch (caught) {
      const error = asDiskRefusal(caught, this.db.name);
      if (!this.db.open && !(error instanceof Refused))
        throw new Refused('library-closed', 'The library was closed before that was done.');
      this.trusted &&= !isDiskTrouble(error);
      throw error;
    }
  };

  private allServices(): Promise<Ask> {
    return (this.services ??= Promise.all([
      import('../services'),
      import('./worker-pool'),
      import('@shared/games/built-in'),
    ]).then(([{ servicesOf }, { work }, { BUILT_IN_GAMES }]) => {
      flushCompileCache();
      return servicesOf(BUILT_IN_GAMES, {
        db: this.db,
        backupControl: this.backupControl,
        windowServices,
        pdfMaker: pdfInThisProcess,
        work,
      });
    }));
  }

  /** Copies are made one at a time. */
  copy(job: CopyJob): Promise<void> {
    const done = this.copying.then(() => copyInBackground(job));
    this.copying = done.catch(() => (this.trusted = false));
    return done;
  }

  close(): void {
    if (!this.db.open) return;
    clearTimeout(this.pause);
    this.stopWatching();
    this.db.close();
    writePreference(preferenceFile('last-closed'), this.trusted ? fingerprintOf(this.db.name) : null);
  }

  /** After a failure it waits an hour, rather than nag at every pause. */
  private async backUpIfDue(): Promise<void> {
    const library = this.db.name;
    for (const folder of [dirname(library), backupFolder(library)]) deletePartialFiles(folder);
    try {
      if (Date.now() - this.backupFailedAt < HOUR_MS) return;
      if (!isBackupDue(library) || !this.db.prepare('SELECT 1 FROM items').get()) return;
      await this.copy({ library, occasion: 'automatic' });
      rotateBackups(library);
      signal({ type: 'libraryChanged' });
    } catch (error) {
      this.backupFailedAt = Date.now();
      logError(error, 'automatic backup');
      const cause = error instanceof Refused ? error.message : 'Help > Open the Log has the details.';
      notify(`The automatic backup failed. ${cause}`, { trouble: true });
    }
  }
}
