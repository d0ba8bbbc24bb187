import { ref, watch, type Ref } from 'vue';

export function useElementWidth(element: Readonly<Ref<Element | null>>): Ref<number> {
  const width = ref(0);
  watch(
    element,
    (current, _before, onCleanup) => {
      if (!current) return;
      const observer = new ResizeObserver(() => (width.value = current.clientWidth));
      observer.observe(current);
      width.value = current.clientWidth;
      onCleanup(() => observer.disconnect());
    },
    { flush: 'post' },
  );
  return width;
}
