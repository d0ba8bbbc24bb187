import type { Materials } from '@shared/scene/canvas';

const photographs = new Map<string, HTMLImageElement>();
const loading = new Map<string, Promise<unknown>>();

/** Drawing cannot wait, so a photograph is drawn only if it has been loaded beforehand. */
export const MATERIALS: Materials = { photographs };

export async function loadPhotographs(hashes: readonly string[]): Promise<void> {
  for (const hash of hashes.filter((it) => !loading.has(it))) {
    const image = Object.assign(new Image(), { src: `/pictures/${hash}` });
    const loaded = image.decode().then(
      () => photographs.set(hash, image),
      () => loading.delete(hash),
    );
    loading.set(hash, loaded);
  }
  await Promise.all(hashes.map((hash) => loading.get(hash)));
}
