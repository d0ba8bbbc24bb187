import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, ipcMain } from 'electron';
import type { InputOf, RequestName } from '@shared/api';
import { replyTo } from '@shared/api/reply';
import { servicesOf } from '../services';
import { libraryPath } from '../store/location';
import { isSampling } from '../workers/jobs';
import { startPool } from '../workers/pool';
import { REQUEST_CHANNEL } from './channels';
import { desk } from './desk';
import { installMenu } from './menu';
import { openLibrary } from './opening';
import { claimScheme, ORIGIN, servePages } from './pages';
import { pressHere } from './press';
import { openWindow } from './window';

async function start(): Promise<void> {
  const db = await openLibrary(libraryPath());
  if (!db) return app.exit(1);
  const buildFolder = join(import.meta.dirname, '..');
  // Sampling chances has a worker of its own, so that it never holds up the computer's choices.
  const [playing, sampling, testing] = [startPool(1), startPool(1), startPool(availableParallelism(), true)];
  const ask = servicesOf({
    db,
    desk,
    press: pressHere,
    work: (job, input) =>
      (job === 'playtest' ? testing : isSampling(job) ? sampling : playing).work(job, input),
  });

  ipcMain.handle(REQUEST_CHANNEL, ({ senderFrame }, name: RequestName, input: InputOf<RequestName>) => {
    if (!senderFrame?.url.startsWith(`${ORIGIN}/`)) throw new Error('That page may not make requests');
    return replyTo(() => ask(name, input));
  });
  servePages(join(buildFolder, 'renderer'), db);
  installMenu(db.name);
  openWindow(buildFolder, db);

  app.on('activate', () => {
    if (BrowserWindow.getAllWindows().length === 0) openWindow(buildFolder, db);
  });
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  app.on('will-quit', () => {
    for (const pool of [playing, sampling, testing]) void pool.close();
    db.close();
  });
}

claimScheme();
app
  .whenReady()
  .then(start)
  .catch((error: unknown) => {
    console.error(error);
    dialog.showErrorBox('Sandtable could not start', String(error));
    app.exit(1);
  });
