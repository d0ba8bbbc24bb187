import { ref, shallowRef, watch, type ShallowRef } from 'vue';

const changes = ref(0);

/** Something other than the screen in view, such as the command line or an Undo, has written to the library. */
export function libraryChanged(): void {
  changes.value++;
}

/** For as long as the calling component or store lives. */
export function onLibraryChange(catchUp: () => unknown): void {
  watch(changes, catchUp);
}

/** Something read from the library, and read again whenever that is changed from outside. */
export function useStored<Value, Meanwhile = Value>(
  read: () => Promise<Value>,
  meanwhile: Meanwhile,
): ShallowRef<Value | Meanwhile> {
  const stored = shallowRef(meanwhile) as ShallowRef<Value | Meanwhile>;
  watch(changes, async () => (stored.value = await read()), { immediate: true });
  return stored;
}
