import { onBeforeUnmount, onMounted, shallowRef, type Ref, type ShallowRef } from 'vue';

/** A Pixi view in an element, for as long as the calling component lives. It is null until the view is ready. */
export function useStage<View extends { destroy(): void }>(
  host: Readonly<Ref<HTMLElement | null>>,
  create: (host: HTMLElement) => Promise<View>,
  onReady: (view: View) => void,
): ShallowRef<View | null> {
  const view: ShallowRef<View | null> = shallowRef(null);
  let isGone = false;

  onMounted(async () => {
    if (!host.value) return;
    const made = await create(host.value);
    if (isGone) return made.destroy();
    view.value = made;
    onReady(made);
  });
  onBeforeUnmount(() => {
    isGone = true;
    view.value?.destroy();
  });
  return view;
}
