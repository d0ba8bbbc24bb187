import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import { z } from 'zod';
import type { Database } from '../store/database';
import { putSetting, settingOf } from '../store/settings';
import { ORIGIN } from './pages';

/** The one permission that the page has. It cannot read the clipboard. */
const COPYING = 'clipboard-sanitized-write';

const placementSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  maximized: z.boolean(),
});

/** Where the window was last, if that is still on a screen. */
function lastPlacement(db: Database): z.infer<typeof placementSchema> | undefined {
  const last = placementSchema.safeParse(settingOf(db, 'window')).data;
  const shows = ({ x, y, width, height }: Rectangle): boolean =>
    last !== undefined &&
    last.x < x + width &&
    last.x + last.width > x &&
    last.y < y + height &&
    last.y + last.height > y;
  return screen.getAllDisplays().some(({ workArea }) => shows(workArea)) ? last : undefined;
}

export function openWindow(buildFolder: string, db: Database): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const { maximized, ...bounds } = lastPlacement(db) ?? {
    width: Math.min(1440, room.width),
    height: Math.min(900, room.height),
    maximized: false,
  };
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 1024,
    minHeight: 640,
    title: 'Sandtable',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1815' : '#f4eddf',
    webPreferences: {
      preload: join(buildFolder, 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (maximized) window.maximize();

  const { webContents } = window;
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.session.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(permission === COPYING),
  );
  webContents.session.setPermissionCheckHandler((_contents, permission) => permission === COPYING);
  window.on('close', () => {
    try {
      putSetting(db, 'window', { ...window.getNormalBounds(), maximized: window.isMaximized() });
    } catch (error) {
      // A library that cannot be written must not keep the window from closing.
      console.error(error);
    }
  });
  void window.loadURL(`${ORIGIN}/index.html`);
  return window;
}
