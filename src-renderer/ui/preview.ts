import { shallowRef, watch, type Ref, type ShallowRef, type WatchSource } from 'vue';
import { messageOf } from '../app/notices';

export interface ChosenFile {
  fileName: string;
  bytes: Uint8Array;
}

/** What a file would import as, read again whenever it or any of the `terms` changes. A refusal goes to `problem`. */
export function usePreview<Preview>(
  file: Ref<ChosenFile | null>,
  terms: readonly WatchSource[],
  problem: Ref<string | null>,
  read: (file: ChosenFile) => Promise<Preview>,
): ShallowRef<Preview | null> {
  const preview: ShallowRef<Preview | null> = shallowRef(null);
  watch([file, ...terms], async (_now, _before, onCleanup) => {
    let current = true;
    onCleanup(() => (current = false));
    try {
      const found = file.value && (await read(file.value));
      if (current) [preview.value, problem.value] = [found, null];
    } catch (error) {
      if (current) [preview.value, problem.value] = [null, messageOf(error)];
    }
  });
  return preview;
}
