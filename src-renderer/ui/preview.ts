import { shallowRef, watch, type Ref, type ShallowRef, type WatchSource } from 'vue';
import { requireFileSize } from '@shared/api/files';
import { messageOf } from '../app/notices';

export interface ChosenFile {
  fileName: string;
  bytes: Uint8Array;
  /** The one sheet of a workbook to read. */
  sheet?: string;
}

/** A file that was dropped on some other screen, waiting for the import form to take it. */
export const handedOver = shallowRef<ChosenFile | null>(null);

export async function chosenFrom(file: File): Promise<ChosenFile> {
  requireFileSize(file.name, file.size);
  return { fileName: file.name, bytes: await file.bytes() };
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
