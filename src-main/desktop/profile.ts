import { join } from 'node:path';
import { app } from 'electron';

/** A preference that belongs to this computer, and so is kept out of the library. */
export function preferenceFile(name: 'window' | 'last-closed'): string {
  return join(app.getPath('userData'), `${name}.json`);
}
