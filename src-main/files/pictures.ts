import { filetypemime } from 'magic-bytes.js';
import { Refused } from '@shared/core/refusal';
import type { StoredPicture } from '../store/stories';

const MOST_MEGABYTES = 30;

const TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp', 'image/avif'];

/** Goes by what the file holds, not by its name. */
export function readPicture(fileName: string, bytes: Uint8Array): StoredPicture {
  if (bytes.length > MOST_MEGABYTES * 2 ** 20) {
    throw new Refused(
      'picture-too-large',
      `${fileName} is over ${MOST_MEGABYTES} MB, the most for one photograph.`,
    );
  }
  const type = filetypemime(bytes).find((it) => TYPES.includes(it));
  if (!type) throw new Refused('not-a-picture', `${fileName} is not a JPEG, PNG, GIF, WebP or AVIF picture.`);
  return { type, bytes };
}
