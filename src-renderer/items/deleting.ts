import type { Router } from 'vue-router';
import type { BinEntry, Restored } from '@shared/api/bin';
import { ask } from '../client/ask';
import { useNotices } from '../client/notices';
import { libraryChanged } from '../client/stored';
import { pathOf } from './items';

/** With a router, the notice offers to open it. */
export function sayItIsBack(oldName: string, { name, item }: Restored, router?: Router): void {
  const text =
    name === oldName ? `${name} is back.` : `${oldName} is back as ${name}, because its name is in use.`;
  if (item && router) useNotices().offer(text, 'Open', () => router.push(pathOf(item)));
  else useNotices().say(text);
}

export async function restoreFromBin({ id }: BinEntry): Promise<Restored> {
  const restored = await ask('bin.restore', { id });
  libraryChanged();
  return restored;
}

/** For just after something has gone into the bin. `what` is its name in the notice. */
export async function offerUndo(what: string): Promise<void> {
  const [entry] = await ask('bin.list', {});
  if (!entry) return;
  useNotices().offer(`${what} is in the library’s bin.`, 'Undo', async () =>
    sayItIsBack(entry.name, await restoreFromBin(entry)),
  );
}
