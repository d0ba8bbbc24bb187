import type { Signal } from '@shared/api';
import { CONTENTS, useManual } from '../client/manual';
import { useNotices } from '../client/notices';
import { libraryChanged } from '../client/stored';
import { copyView } from '../items/copying';
import { loadGames, router } from './router';

/** Does what the main process has told the window to. */
export async function handleSignal(signal: Signal): Promise<unknown> {
  switch (signal.type) {
    case 'go':
      return router.push(signal.to);
    case 'manual':
      return signal.here ? useManual().openHere(router.currentRoute.value) : (useManual().topic = CONTENTS);
    case 'copyView':
      return copyView();
    case 'file':
      return (await import('../features/files/open-import')).openImportScreen(
        { fileName: signal.fileName, bytes: signal.bytes },
        router,
      );
    case 'notice':
      return useNotices().say(signal.text, signal.trouble ? 'fault' : 'plain');
    case 'working':
      return signal.isOver ? useNotices().withdraw(signal.text) : useNotices().say(signal.text, 'working');
    case 'libraryChanged':
      await loadGames();
      return libraryChanged();
  }
}
