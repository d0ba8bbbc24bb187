import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refused } from '@shared/core/refusal';
import { MEGABYTE, LIMITS, tooLarge } from './limits';

/** Deflate packs at most 1,032 to 1, so no more than 17 MB comes of one push. */
const PUSH = 16 * 1024;

/** By its first bytes and not by its name, since some `.rosz` files are plain XML. */
export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 8;
}

function damaged(fileName: string): Refused {
  return new Refused('damaged', `${fileName} is a damaged zip file.`);
}

/** The size that each entry claims to unpack to, by its name. */
export function entriesOf(fileName: string, bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let count = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (++count > LIMITS.zipEntries) throw tooLarge(fileName, LIMITS.zipEntries, 'files in it');
        sizes.set(name, originalSize);
        return false;
      },
    });
  } catch (error) {
    throw error instanceof Refused ? error : damaged(fileName);
  }
  return sizes;
}

/** Unpacks a little at a time, and stops as soon as an entry outgrows the size that it claimed. */
export function unpack(
  fileName: string,
  bytes: Uint8Array,
  names: readonly string[],
  megabytes: number = LIMITS.megabytes,
): Map<string, Uint8Array> {
  const sizes = entriesOf(fileName, bytes);
  if (names.reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0) > megabytes * MEGABYTE)
    throw new Refused('file-too-large', `${fileName} unpacks to over ${Math.floor(megabytes)} MB.`);
  const wanted = new Set(names);
  const found = new Map<string, Uint8Array>();
  let count = 0;
  const unzip = new Unzip((entry) => {
    if (++count > LIMITS.zipEntries) throw damaged(fileName);
    if (!wanted.delete(entry.name)) return;
    const whole = new Uint8Array(sizes.get(entry.name) ?? 0);
    let filled = 0;
    entry.ondata = (error, chunk, last) => {
      if (error || filled + chunk.length > whole.length) throw damaged(fileName);
      whole.set(chunk, filled);
      filled += chunk.length;
      if (last && filled === whole.length) found.set(entry.name, whole);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && found.size < names.length; at += PUSH)
      unzip.push(bytes.subarray(at, at + PUSH), at + PUSH >= bytes.length);
  } catch {
    throw damaged(fileName);
  }
  if (found.size < names.length) throw damaged(fileName);
  return found;
}
