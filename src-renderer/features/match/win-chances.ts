import { onBeforeUnmount, shallowRef, watch, type ShallowRef } from 'vue';
import type { Chances } from '@shared/opponents/win-chances';
import { ask } from '../../app/ask';
import { useMatch } from './match-store';

/** Each side's chance of winning from what is on screen. One question is out at a time, so it never falls behind. */
export function useWinChances(samples: () => number): ShallowRef<Chances | null> {
  const store = useMatch();
  const chances = shallowRef<Chances | null>(null);
  let asking = false;
  let gone = false;

  async function refresh(): Promise<void> {
    if (asking) return;
    asking = true;
    try {
      for (let asked: unknown; asked !== store.shown && store.match && !gone;) {
        asked = store.shown;
        chances.value = await ask('match.chances', {
          id: store.match.item.id,
          steps: store.at,
          samples: samples(),
        });
      }
    } finally {
      asking = false;
    }
  }

  watch(() => store.shown, refresh, { immediate: true });
  onBeforeUnmount(() => (gone = true));
  return chances;
}
