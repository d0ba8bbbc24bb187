import { onBeforeUnmount, onMounted } from 'vue';

const TYPING = 'input:not([type=checkbox], [type=range]), textarea, select';

/**
 * Keys for the screen as a whole. They rest while a field, a menu or a dialog has the keyboard, and Enter and
 * Space are left to a button that has it. The handler returns true if it used the key.
 */
export function useHotkeys(handle: (event: KeyboardEvent) => boolean): void {
  function listen(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : null;
    if (
      event.defaultPrevented ||
      target?.closest(TYPING) ||
      document.querySelector('[role=dialog], [role=menu]')
    )
      return;
    if ((event.key === 'Enter' || event.key === ' ') && target?.closest('button, a, summary, input')) return;
    if (handle(event)) event.preventDefault();
  }
  onMounted(() => window.addEventListener('keydown', listen));
  onBeforeUnmount(() => window.removeEventListener('keydown', listen));
}

export function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}
