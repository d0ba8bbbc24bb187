import { Refused } from '@shared/core/refusal';
import type { Picture } from '../store/stories';

const MOST_MEGABYTES = 30;

const SIGNATURES: [type: string, pattern: RegExp][] = [
  ['image/jpeg', /^ffd8ff/],
  ['image/png', /^89504e470d0a1a0a/],
  ['image/gif', /^47494638/],
  ['image/webp', /^52494646.{8}57454250/],
  ['image/avif', /^.{8}6674797061766966/],
];

/** Goes by what the file holds, not by its name. */
export function readPicture(fileName: string, bytes: Uint8Array): Picture {
  if (bytes.length > MOST_MEGABYTES * 2 ** 20) {
    throw new Refused(
      'picture-too-large',
      `${fileName} is over ${MOST_MEGABYTES} MB, the most for one photograph.`,
    );
  }
  const opening = Buffer.from(bytes.subarray(0, 12)).toString('hex');
  const [type] = SIGNATURES.find(([, pattern]) => pattern.test(opening)) ?? [];
  if (!type) throw new Refused('not-a-picture', `${fileName} is not a JPEG, PNG, GIF, WebP or AVIF picture.`);
  return { type, bytes };
}
