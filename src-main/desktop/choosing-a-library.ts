import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import { present, Refused } from '@shared/core/refusal';
import { recentLibraries, usualLibrary } from '../store/location';
import { logError } from './log';
import { mainWindow, notify } from './window';

const FILTERS = [
  { name: 'Sandtable libraries', extensions: ['sandtable'] },
  { name: 'All files', extensions: ['*'] },
];
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Null if the user cancels. */
export async function askWhichLibrary(): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(present(mainWindow(), 'window'), {
    title: 'Open a library',
    defaultPath: dirname(recentLibraries()[0] ?? usualLibrary()),
    filters: FILTERS,
    properties: ['openFile'],
  });
  return filePaths[0] ?? null;
}

/** Null if the user cancels. A file that is there is never replaced, whatever the system's dialog offers. */
export async function askForNewLibrary(): Promise<string | null> {
  const window = present(mainWindow(), 'window');
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'New library',
    buttonLabel: 'Create',
    defaultPath: join(app.getPath('documents'), 'My games.sandtable'),
    filters: FILTERS.slice(0, 1),
    properties: ['createDirectory'],
  });
  if (canceled) return null;
  const file = /\.sandtable$/i.test(filePath) ? filePath : `${filePath}.sandtable`;
  if (!existsSync(file)) return file;
  await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Sandtable',
    message: 'That name is taken',
    detail: `${file} is there already, and has been left as it is. Choose another name.`,
  });
  return askForNewLibrary();
}

/** A library to try, and whether it is to be created. */
export interface LibraryToOpen {
  file: string;
  isNew?: boolean;
}

/**
 * Says why a library was refused, and offers the ways on. Null means that the user gave up.
 * @param isOnlyLibrary no other library is open, so giving up is quitting
 */
export async function askAfterRefusal(
  file: string,
  cause: Refused,
  isOnlyLibrary: boolean,
): Promise<LibraryToOpen | null> {
  logError(cause, 'opening a library');
  const { lastGoodBackup, replaceWithBackup, checkedBackup } = await import('../store/restoring');
  const { code } = cause.refusal;
  const backup =
    ['damaged-library', 'not-a-library', 'library-missing'].includes(code) && lastGoodBackup(file);
  const ways = new Map<string, () => Promise<LibraryToOpen | null>>();
  const orAskAgain = (
    chosen: string | null,
    isNew: boolean,
  ): Promise<LibraryToOpen | null> | LibraryToOpen =>
    chosen ? { file: chosen, isNew } : askAfterRefusal(file, cause, isOnlyLibrary);

  ways.set(isOnlyLibrary ? 'Quit' : 'Cancel', async () => null);
  if (isOnlyLibrary) {
    if (file !== usualLibrary() && existsSync(usualLibrary()))
      ways.set('Open the Usual One', async () => ({ file: usualLibrary() }));
    ways.set('New Library…', async () => orAskAgain(await askForNewLibrary(), true));
    ways.set('Open Another…', async () => orAskAgain(await askWhichLibrary(), false));
  }
  if (backup)
    ways.set('Restore the Backup', async () => {
      const aside = replaceWithBackup(file, checkedBackup(file, backup.name));
      const kept = existsSync(aside) ? ` The old file is kept as ${aside}` : '';
      notify(`The backup has been restored.${kept}`);
      return { file };
    });

  const offer = backup
    ? `\n\nIts last good backup is from ${MOMENT.format(new Date(backup.takenAt))}. If you restore that, the present file is kept beside it under another name.`
    : '';
  const { response } = await dialog.showMessageBox(present(mainWindow(), 'window'), {
    type: 'error',
    title: 'Sandtable',
    message: 'The library cannot be opened',
    detail: `${cause.message} Nothing has been changed.${offer}`,
    buttons: [...ways.keys()],
    cancelId: 0,
    noLink: true,
  });
  try {
    return await present([...ways.values()][response], 'button')();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return askAfterRefusal(file, error, isOnlyLibrary);
  }
}
