import { hashOf, type StoredPicture } from '../store/stories';
import { hasNoMetadata } from './picture-metadata';
import type { Sandfile } from './sandfile';

/** A report's figures name a photograph by this much of its hash. */
const SHORT_HASH = 16;

async function cleaned(picture: StoredPicture): Promise<StoredPicture | null> {
  return hasNoMetadata(picture) ? picture : (await import('./raster')).withoutMetadata(picture);
}

/** The shared file as it may leave the library: no picture says where it was taken, and one that cannot be cleaned is left out. */
export async function cleanSandfile({
  item,
  pictures,
}: Sandfile): Promise<{ sandfile: Sandfile; leftOut: number }> {
  const clean: StoredPicture[] = [];
  const unclean = new Set<unknown>();
  // Stories, maps and reports all know a picture by its hash, which changes with its bytes.
  const renamed = new Map<string, string>();
  for (const picture of pictures) {
    const [before, after] = [hashOf(picture.bytes), await cleaned(picture)];
    if (!after) {
      unclean.add(before);
      continue;
    }
    clean.push(after);
    const hash = hashOf(after.bytes);
    renamed.set(before, hash).set(before.slice(0, SHORT_HASH), hash.slice(0, SHORT_HASH));
  }
  // A version of a game is known by the hash of its text, which therefore stays as it is.
  const { games, ...records } = item;
  const json = JSON.stringify(records).replace(/\b[0-9a-f]{16,64}\b/g, (hash) => renamed.get(hash) ?? hash);
  const withoutUnclean = (key: string, value: unknown): unknown => {
    if (key === 'picture' && unclean.has(value)) return null;
    return key === 'photographs' && Array.isArray(value)
      ? value.filter(({ picture }) => picture !== null)
      : value;
  };
  return {
    sandfile: { item: { ...JSON.parse(json, withoutUnclean), ...(games && { games }) }, pictures: clean },
    leftOut: unclean.size,
  };
}
