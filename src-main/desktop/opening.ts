import { dialog } from 'electron';
import { Refused } from '@shared/core/refusal';
import { latestBackup, restoreBeside } from '../store/backups';
import { openDatabase, type Database } from '../store/database';

/** Opens the library. If it is refused, says why and offers its latest backup. Null means that the user gave up. */
export async function openLibrary(file: string): Promise<Database | null> {
  try {
    return openDatabase(file);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    console.error(error.message);
    const backup = latestBackup(file);
    const { response } = await dialog.showMessageBox({
      type: 'error',
      title: 'Sandtable',
      message: 'Your library cannot be opened',
      detail: `${error.message}\n\nThe file has not been changed.${backup ? `\n\nThe latest backup is ${backup}.` : ''}`,
      buttons: backup ? ['Quit', 'Open a Copy of the Backup'] : ['Quit'],
      cancelId: 0,
    });
    return backup && response === 1 ? openLibrary(restoreBeside(file, backup)) : null;
  }
}
