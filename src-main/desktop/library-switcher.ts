import { basename } from 'node:path';
import { app } from 'electron';
import type { Ask } from '@shared/api';
import { present, Refused } from '@shared/core/refusal';
import { isBackup } from '../store/backups';
import { libraryPath, rememberLibraries, requireLibraryFile, usualLibrary } from '../store/location';
import { pictureOf, type StoredPicture } from '../store/stories';
import { askAfterRefusal, askForNewLibrary, askWhichLibrary, type LibraryToOpen } from './choosing-a-library';
import { logError } from './log';
import { installMenu } from './menu';
import { OpenLibrary, type LibraryOwner } from './open-library';
import { isSandfileName } from './opened-files';
import { bringForward, loadScreen, notify, setWindowTitle, signal } from './window';

/** Holds whichever library the window has open, and changes it for another. */
export interface LibrarySwitcher {
  ask: Ask;
  picture(hash: string): Promise<StoredPicture | undefined>;
  /** Files from the desktop: a library is opened, and a shared file is previewed. */
  receive(files: readonly string[]): Promise<void>;
}

let current: OpenLibrary | undefined;
/** Libraries are changed one at a time, and requests wait meanwhile. */
let changing: Promise<unknown> = Promise.resolve();

const owner: LibraryOwner = {
  restore: (name) => queued(() => restore(name)),
  replaced: () =>
    void queued(async () => {
      await reopen();
      notify('Another program replaced the library file, so it has been opened again.');
    }).catch(logError),
};

function queued(change: () => Promise<void>): Promise<void> {
  const done = changing.then(change);
  changing = done.catch(() => undefined);
  return done;
}

async function settled(): Promise<OpenLibrary> {
  await changing;
  return present(current, 'library');
}

function showInMenu({ db: { name } }: OpenLibrary): void {
  setWindowTitle(name === usualLibrary() ? 'Sandtable' : `${basename(name, '.sandtable')} – Sandtable`);
  const command = (choose: () => Promise<string | null>, isNew: boolean): void => {
    bringForward();
    choose()
      .then((file) => (file ? queued(() => switchTo({ file, isNew })) : undefined))
      .catch(logError);
  };
  installMenu(name, {
    create: () => command(askForNewLibrary, true),
    choose: () => command(askWhichLibrary, false),
    open: (file) => command(async () => file, false),
  });
}

/** Goes on asking until a library opens. Null if the user gives up. */
async function openOrAsk({ file, isNew }: LibraryToOpen): Promise<OpenLibrary | null> {
  try {
    if (isBackup(file))
      throw new Refused(
        'is-a-backup',
        `${file} is one of a library's backups. Restore it or recover an item from it with File > Backups, or open a copy of it from another folder.`,
      );
    return await OpenLibrary.open(isNew ? file : requireLibraryFile(file), owner);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const next = await askAfterRefusal(file, error, !current?.db.open);
    return next && openOrAsk(next);
  }
}

/** With no library to fall back on, giving up is quitting. */
async function openOrQuit(file: string): Promise<void> {
  current = (await openOrAsk({ file })) ?? undefined;
  if (!current) return new Promise(() => app.exit(1));
  if (current.db.name !== libraryPath()) rememberLibraries(current.db.name);
  showInMenu(current);
}

/** The library in hand stays open until the other has opened. */
async function switchTo(choice: LibraryToOpen): Promise<void> {
  const before = present(current, 'library');
  const opened = choice.file === before.db.name ? null : await openOrAsk(choice);
  if (opened) {
    before.close();
    current = opened;
    rememberLibraries(opened.db.name, before.db.name);
    loadScreen('/');
    const done = choice.isNew ? 'This is your new library' : 'This is the library';
    notify(`${done}, ${basename(opened.db.name)}. File > Open Recent leads back to the last.`);
  }
  showInMenu(opened ?? before);
}

async function reopen(): Promise<void> {
  const library = present(current, 'library');
  library.close();
  await openOrQuit(library.db.name);
  loadScreen('/');
}

async function restore(name: string): Promise<void> {
  // It brings the rules with it, for which the first screen must not wait.
  const { restoreOver, checkedBackup } = await import('../store/restoring');
  const library = present(current, 'library');
  const file = library.db.name;
  const backup = checkedBackup(file, name);
  await library.copy({ library: file, occasion: 'before-restore' });
  library.close();
  try {
    await restoreOver(file, backup);
  } finally {
    await openOrQuit(file);
  }
  loadScreen('/');
  notify('The backup has been restored. File > Backups has the library as it was before.');
}

async function preview(file: string): Promise<void> {
  const { readImportFile } = await import('../files/reading');
  try {
    signal({ type: 'file', fileName: basename(file), bytes: readImportFile(file) });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    notify(error.message, { trouble: true });
  }
}

async function receive(files: readonly string[]): Promise<void> {
  const file = files.find((name) => !isSandfileName(name));
  if (file) await queued(() => switchTo({ file }));
  const sandfile = files.find(isSandfileName);
  if (sandfile) await preview(sandfile);
}

export async function startLibrarySwitcher(launchFiles: readonly string[]): Promise<LibrarySwitcher> {
  await openOrQuit(launchFiles.find((name) => !isSandfileName(name)) ?? libraryPath());
  app.on('will-quit', () => current?.close());
  await receive(launchFiles.filter(isSandfileName));
  return {
    ask: async (name, input) => (await settled()).ask(name, input),
    picture: async (hash) => pictureOf((await settled()).db, hash),
    receive,
  };
}
