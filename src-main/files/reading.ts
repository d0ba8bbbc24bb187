import { readFileSync, statSync } from 'node:fs';
import { requireFileSize } from '@shared/api/files';
import { Refused } from '@shared/core/refusal';
import { codeOf } from '../disk/errors';

/** A file that the user has named, if it is of a size to be imported. */
export function readImportFile(file: string, mostMegabytes?: number): Uint8Array {
  try {
    requireFileSize(file, statSync(file).size, mostMegabytes);
    return readFileSync(file);
  } catch (error) {
    if (error instanceof Refused) throw error;
    const cause =
      { ENOENT: 'does not exist', EISDIR: 'is a folder' }[codeOf(error)] ??
      `cannot be read (${codeOf(error)})`;
    throw new Refused('unreadable', `${file} ${cause}.`);
  }
}
