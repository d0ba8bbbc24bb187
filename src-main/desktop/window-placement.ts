import { screen, type BrowserWindow, type Rectangle } from 'electron';
import { writePreference, readPreference } from '../disk/preference-files';
import { preferenceFile } from './profile';

type Placement = Partial<Rectangle> & { maximized: boolean };

function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && a.x + a.width > b.x && a.y < b.y + b.height && a.y + a.height > b.y;
}

/** Where the window was last, if that is still on a screen. */
export function startingPlacement(): Placement {
  const { x, y, width, height, maximized } = Object(readPreference(preferenceFile('window')));
  const last = { x, y, width, height };
  const isWhole = Object.values(last).every(Number.isInteger);
  if (isWhole && screen.getAllDisplays().some(({ workArea }) => overlap(last, workArea)))
    return { ...last, maximized: maximized === true };
  const room = screen.getPrimaryDisplay().workAreaSize;
  return { width: Math.min(1440, room.width), height: Math.min(900, room.height), maximized: false };
}

export function keepPlacement(window: BrowserWindow): void {
  writePreference(preferenceFile('window'), { ...window.getNormalBounds(), maximized: window.isMaximized() });
}
