import { useDebounceFn, useEventListener, useIdle } from '@vueuse/core';
import { onBeforeUnmount, ref, watch, type Ref } from 'vue';
import { ask } from '../../client/ask';

/** After so long without a key or a tap, the game has been left, and the screen may sleep. */
const LEFT_AFTER_MS = 60 * 60_000;

/** Keeps the screen awake while the calling component lives, and lets the window fill it. */
export function useTableScreen(): { isFull: Ref<boolean>; fill(full: boolean): Promise<void> } {
  const isFull = ref(false);
  let wasFilledHere = false;

  async function change(wanted: { full?: boolean; awake?: boolean }): Promise<void> {
    isFull.value = (await ask('screen.change', wanted)).full;
  }

  const { idle } = useIdle(LEFT_AFTER_MS, { listenForVisibilityChange: false });
  watch(idle, () => change({ awake: !idle.value }), { immediate: true });
  // The menu and the system can fill the screen too.
  useEventListener(
    'resize',
    useDebounceFn(() => change({}), 300),
  );
  onBeforeUnmount(() => change({ awake: false, ...(wasFilledHere && { full: false }) }));

  return {
    isFull,
    fill(full) {
      wasFilledHere = full;
      return change({ full });
    },
  };
}
