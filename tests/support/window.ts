import { createPinia, disposePinia, setActivePinia } from 'pinia';
import { onTestFinished, vi } from 'vitest';
import { provideCatalog } from '@renderer/client/catalog';
import { patchSender } from '@shared/api/patches';
import { replyTo } from '@shared/api/reply';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { library } from './library';

/**
 * What the window's stores need, with the real services over a real library behind `window.sandtable`. `sent` has the
 * name of each request that the window makes, and `ask` goes to the library directly, as the command line would.
 */
export function windowOnLibrary() {
  const { ask, db } = library();
  const sent = [];
  const asPatch = patchSender();
  const request = async (name, input, held) => {
    sent.push(name);
    const reply = await replyTo(() => ask(name, structuredClone(input)));
    return asPatch(reply.value, held) ?? structuredClone(reply);
  };
  vi.stubGlobal('window', { sandtable: { request } });
  vi.stubGlobal('document', { documentElement: { dataset: {} } });
  vi.stubGlobal('requestAnimationFrame', (draw) => draw());
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const pinia = setActivePinia(createPinia());
  provideCatalog(BUILT_IN_GAMES);
  onTestFinished(() => {
    disposePinia(pinia);
    vi.unstubAllGlobals();
  });
  return { ask, db, sent };
}
