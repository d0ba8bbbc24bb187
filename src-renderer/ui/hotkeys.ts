import { useEventListener } from '@vueuse/core';
import { onMounted } from 'vue';

const TYPING = 'input:not([type=checkbox], [type=range]), textarea, select, [contenteditable=true]';

/**
 * Keys for the screen as a whole. They rest while a field, a menu or a dialog has the keyboard, and Enter and
 * Space are left to a button that has it. The handler returns true if it used the key. One that is heard on the
 * `window` gets only the keys that the screen has left.
 */
export function useHotkeys(handle: (event: KeyboardEvent) => boolean, heardOn: EventTarget = document): void {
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
  // Once mounted, so that a part of a screen has a key before the whole screen does.
  onMounted(() => useEventListener(heardOn, 'keydown', listen));
}

export function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

export function isUndo({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !shiftKey && key.toLowerCase() === 'z';
}

/** The key that a Mac marks "delete" is Backspace. */
export function isDeleteKey(key: string): boolean {
  return key === 'Delete' || key === 'Backspace';
}

/** Hotkeys that each simply do one thing, by the key's name. */
export function useKeyCommands(commands: Readonly<Record<string, () => void>>): void {
  useHotkeys((event) => {
    const command = isPlain(event) ? commands[event.key] : undefined;
    command?.();
    return command !== undefined;
  });
}
