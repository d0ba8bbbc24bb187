import { watch, type Ref } from 'vue';
import { isWithin } from '@shared/designer/document/values';
import { partsIn, type Part } from '@shared/designer/forms/outline';
import { useDesigner } from '../designer';

/** A menu that has just closed takes the keyboard back for a moment. */
const MENU_MS = 60;

/** When a part is added or sought, its element comes into view and its first control takes the keyboard. */
export function useSeeking(element: Readonly<Ref<HTMLElement | null>>, part: () => Part): void {
  const { view } = useDesigner();
  watch(
    [() => view.sought, element],
    ([sought]) => {
      if (!sought || !element.value || !isWithin(sought, part().path)) return;
      if (partsIn(part().groups).some(({ path }) => isWithin(sought, path))) return;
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
