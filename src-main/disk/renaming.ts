import { renameSync, statSync } from 'node:fs';
import { Refused } from '@shared/core/refusal';
import { codeOf } from './errors';

/** What Windows answers while another program has either file open. */
const HELD = /^(EPERM|EACCES|EBUSY)$/;

/** A virus scanner lets go of a new file within a moment. These come to two seconds and a half. */
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

const OWNER_MAY_WRITE = 0o200;

function isReadOnly(file: string): boolean {
  return ((statSync(file, { throwIfNoEntry: false })?.mode ?? OWNER_MAY_WRITE) & OWNER_MAY_WRITE) === 0;
}

/**
 * Renames a file, waiting a little if another program holds it. It is synchronous, as the writes around it are, which
 * the libraries that retry a rename are not.
 */
export function renamePatiently(from: string, to: string): void {
  for (const pause of [...PAUSES_MS, 0]) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (process.platform !== 'win32' || !HELD.test(codeOf(error)) || isReadOnly(to)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  throw new Refused(
    'file-in-use',
    `${to} is open in another program, such as Excel. Close it there and try again.`,
  );
}
