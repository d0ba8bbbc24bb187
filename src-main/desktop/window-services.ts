import { dirname, join } from 'node:path';
import { app, dialog, powerSaveBlocker, type BrowserWindow } from 'electron';
import { present, Refused } from '@shared/core/refusal';
import type { WindowServices } from '../files/window-services';
import { withHtmlFile, withPage } from './pdf';
import { mainWindow, signal } from './window';

const NOTICED_MS = 700;

let lastFolder: string | undefined;
let sleepBlocker: number | undefined;

function letSleep(): void {
  if (sleepBlocker !== undefined) powerSaveBlocker.stop(sleepBlocker);
  sleepBlocker = undefined;
}

/** A page that is closed or loaded afresh cannot say that it has done, so that ends it too. */
function keepAwake({ webContents }: BrowserWindow, awake: boolean): void {
  letSleep();
  webContents.off('destroyed', letSleep).off('did-navigate', letSleep);
  if (!awake) return;
  sleepBlocker = powerSaveBlocker.start('prevent-display-sleep');
  webContents.on('destroyed', letSleep).on('did-navigate', letSleep);
}

export const windowServices: WindowServices = {
  async whereToSave(fileName, format) {
    const { canceled, filePath } = await dialog.showSaveDialog(present(mainWindow(), 'window'), {
      defaultPath: join(lastFolder ?? app.getPath('documents'), fileName),
      filters: [{ name: format.toUpperCase(), extensions: [format] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return null;
    lastFolder = dirname(filePath);
    return filePath;
  },

  withProgressNotice(text, work) {
    const timer = setTimeout(() => signal({ type: 'working', text, isOver: false }), NOTICED_MS);
    return work.finally(() => {
      clearTimeout(timer);
      signal({ type: 'working', text, isOver: true });
    });
  },

  async print(page, paper) {
    const failure = await withHtmlFile(page, (file) =>
      withPage(
        file,
        false,
        (contents) =>
          new Promise<string>((resolve) =>
            contents.print({ pageSize: paper, printBackground: true }, (done, cause) =>
              resolve(done ? '' : cause),
            ),
          ),
      ),
    );
    if (failure && !/cancel/i.test(failure))
      throw new Refused('not-printed', `It could not be printed (${failure}). Save it as a PDF instead.`);
  },

  changeScreen({ full, awake }) {
    const window = present(mainWindow(), 'window');
    if (awake !== undefined) keepAwake(window, awake);
    if (full !== undefined) window.setFullScreen(full);
    return { full: full ?? window.isFullScreen() };
  },

  async capture({ x, y, width, height }) {
    const { webContents } = present(mainWindow(), 'window');
    const zoomed = (length: number): number => Math.round(length * webContents.getZoomFactor());
    const area = { x: zoomed(x), y: zoomed(y), width: zoomed(width), height: zoomed(height) };
    return (await webContents.capturePage(area)).toPNG();
  },
};
