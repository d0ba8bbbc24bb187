import { join } from 'node:path';
import { app, BrowserWindow, ipcMain } from 'electron';
import type { InputOf, RequestName } from '@shared/api';
import { replyTo } from '@shared/api/reply';
import { servicesOf } from '../services';
import { libraryPath } from '../store/location';
import { startPool } from '../workers/pool';
import { REQUEST_CHANNEL } from './channels';
import { installMenu } from './menu';
import { openLibrary } from './opening';
import { claimScheme, ORIGIN, servePages } from './pages';
import { openWindow } from './window';

/** One for the computer's choices, and one so that sampling chances never holds those up. */
const WORKERS = 2;

async function start(): Promise<void> {
  const db = await openLibrary(libraryPath());
  if (!db) return app.exit(1);
  const buildFolder = join(import.meta.dirname, '..');
  const pool = startPool(WORKERS);
  const ask = servicesOf({ db, work: pool.work });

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
    void pool.close();
    db.close();
  });
}

claimScheme();
void app.whenReady().then(start);
