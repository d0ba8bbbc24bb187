import type { Chances } from '@shared/players/win-chances';
import { ask } from '../../client/ask';
import { afterFrame, useLatest, type Latest } from '../../ui/latest';
import { useMatch } from './match-store';

/** Each side's chance of winning from what is on screen. */
export function useWinChances(samples: () => number): Latest<Chances> {
  const store = useMatch();
  return useLatest(
    () => store.shown,
    async () => {
      await afterFrame();
      return (
        store.match && ask('match.chances', { id: store.match.item.id, steps: store.at, samples: samples() })
      );
    },
  );
}
