import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeTheme } from 'electron';
import type { Signal } from '@shared/api';
import { SIGNAL_CHANNEL } from './channels';
import { logError, logFile } from './log';
import { ORIGIN } from './protocol';
import { keepPlacement, startingPlacement } from './window-placement';

/** Crashes within a minute: after two the screen itself is to blame, and after four there is no going on. */
const CRASHES = { withinMs: 60_000, onOneScreen: 2, inAll: 4 };

let window: BrowserWindow | undefined;
let title = 'Sandtable';
let loads = 0;
/** Signals that wait for the page, while it is loading. */
let held: Signal[] | null = [];

/** Not one of those that are opened out of sight, to print. */
export function mainWindow(): BrowserWindow | undefined {
  return window;
}

export function signal(sent: Signal): void {
  if (held) held.push(sent);
  else window?.webContents.send(SIGNAL_CHANNEL, sent);
}

export function notify(text: string, how: { trouble?: true } = {}): void {
  signal({ type: 'notice', text, ...how });
}

/** Starts the page afresh, with nothing left of what it knew. */
export function loadScreen(path: string): void {
  held ??= [];
  // An address that differed only after the # would not be loaded again.
  const address = `${ORIGIN}/index.html${loads++ > 0 ? `?${loads}` : ''}#${path}`;
  window?.loadURL(address).catch((error: NodeJS.ErrnoException) => {
    if (window && error.code !== 'ERR_ABORTED') logError(error, 'window');
  });
}

export function setWindowTitle(text: string): void {
  title = text;
  window?.setTitle(title);
}

function recoverFromCrashes({ webContents }: BrowserWindow): void {
  let screen = '/';
  let crashes: number[] = [];
  // Without its query, which may say to play a match from its start.
  webContents.on('did-navigate-in-page', (_event, url) => (screen = /#([^?]*)/.exec(url)?.[1] ?? '/'));
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    logError(`its process has gone (${reason}), at ${screen}`, 'window');
    crashes = [...crashes.filter((at) => Date.now() - at < CRASHES.withinMs), Date.now()];
    if (crashes.length > CRASHES.inAll) {
      dialog.showErrorBox('The window keeps crashing', `All that you did is saved. The log is ${logFile()}`);
      return app.quit();
    }
    held ??= [];
    // Chromium is still clearing the old process away.
    setImmediate(() => loadScreen(crashes.length > CRASHES.onOneScreen ? '/' : screen));
    notify('The window crashed, and has been started again. All that you did is saved.');
  });
}

export function openWindow(): void {
  const { maximized, ...bounds } = startingPlacement();
  const opened = new BrowserWindow({
    ...bounds,
    minWidth: 1024,
    minHeight: 640,
    title,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1815' : '#f4eddf',
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  window = opened;
  if (maximized) opened.maximize();
  opened.on('page-title-updated', (event) => event.preventDefault());
  opened.on('close', () => keepPlacement(opened));
  opened.on('closed', () => ([window, held] = [undefined, []]));
  opened.webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') logError(message, 'window');
  });
  opened.webContents.on('did-finish-load', () => {
    const waiting = held ?? [];
    held = null;
    waiting.forEach(signal);
  });
  recoverFromCrashes(opened);
  loadScreen('/');
}

/** On macOS the app runs on with no window. */
export function bringForward(): void {
  if (!window) return openWindow();
  if (window.isMinimized()) window.restore();
  window.show();
}
