import { watch, type Ref } from 'vue';
import type { Path } from '@shared/engine/file/faults';
import { useDesigner } from '../designer';

/** A menu that has just closed takes the keyboard back for a moment. */
const MENU_MS = 60;

/** When the part at this place is added or sought, its element comes into view and its first control takes the keyboard. */
export function useSeeking(
  element: Readonly<Ref<HTMLElement | null>>,
  isMeant: (sought: Path) => boolean,
): void {
  const { view } = useDesigner();
  watch(
    [() => view.sought, element],
    ([sought]) => {
      if (!sought || !element.value || !isMeant(sought)) return;
      view.sought = null;
      setTimeout(() => {
        element.value?.scrollIntoView({ block: 'nearest' });
        (
          element.value?.querySelector<HTMLElement>('.faulty') ??
          element.value?.querySelector('input, select, button')
        )?.focus();
      }, MENU_MS);
    },
    { immediate: true, flush: 'post' },
  );
}
