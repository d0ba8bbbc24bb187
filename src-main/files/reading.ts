import { readFileSync, statSync } from 'node:fs';
import { requireFileSize } from '@shared/api/files';
import { Refused } from '@shared/core/refusal';

/** A file that the user has named, if it is of a size to be imported. */
export function bytesOf(file: string): Uint8Array {
  try {
    requireFileSize(file, statSync(file).size);
    return readFileSync(file);
  } catch (error) {
    if (error instanceof Refused) throw error;
    const code = error instanceof Error && 'code' in error ? error.code : null;
    const cause =
      code === 'ENOENT'
        ? 'does not exist'
        : code === 'EISDIR'
          ? 'is a folder'
          : `cannot be read (${String(code)})`;
    throw new Refused('unreadable', `${file} ${cause}.`);
  }
}
