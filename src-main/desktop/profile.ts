import { join } from 'node:path';
import { app } from 'electron';

/** A note that belongs to this computer, and so is kept out of the library. */
export function profileNote(name: 'window' | 'last-closed'): string {
  return join(app.getPath('userData'), `${name}.json`);
}
