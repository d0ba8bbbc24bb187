import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { lockDown } from './lockdown';
import { logError, logUncaught } from './log';
import { awaitOpenedFiles, filesNamedAtLaunch } from './opened-files';
import { registerScheme, servePages } from './protocol';
import { answerRequests } from './requests';
import { bringForward, openWindow } from './window';

const launchFiles = filesNamedAtLaunch();
const arrivals = awaitOpenedFiles();

async function start(): Promise<void> {
  const switcher = import('./library-switcher').then(({ startLibrarySwitcher }) =>
    startLibrarySwitcher(launchFiles),
  );
  servePages(join(import.meta.dirname, '..', 'renderer'), async (hash) => (await switcher).picture(hash));
  answerRequests(async (name, input) => (await switcher).ask(name, input));
  // Without waiting, so that the window's process starts while this one loads the rules and opens the library.
  openWindow();

  const { receive } = await switcher;
  arrivals.deliverTo((files) => {
    bringForward();
    receive(files).catch(logError);
  });
  app.on('activate', bringForward);
}

if (app.requestSingleInstanceLock({ files: launchFiles })) {
  logUncaught();
  lockDown();
  // Without this, Chromium has no voices on Linux.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  registerScheme();
  // Electron's own menu, with its developer tools, would stand until the library is open.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      logError(error);
      dialog.showErrorBox('Sandtable could not start', String(error));
      app.exit(1);
    });
} else {
  // `app.exit` before the app is ready sometimes aborts.
  app.quit();
}
