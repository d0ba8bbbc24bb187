import { homedir } from 'node:os';
import { join } from 'node:path';

function dataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** The window and the command line find the same library. */
export function libraryPath(): string {
  return process.env.SANDTABLE_DB || join(dataFolder(), 'Sandtable', 'library.sandtable');
}
