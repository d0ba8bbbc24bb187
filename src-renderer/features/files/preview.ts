import { shallowRef, watch, type Ref, type ShallowRef, type WatchSource } from 'vue';
import { requireFileSize } from '@shared/api/files';
import type { ImportFile } from '@shared/api/imports';
import { messageOf } from '../../client/notices';

/** A file that was dropped on some other screen, waiting for the import form to take it. */
export const droppedFile = shallowRef<ImportFile | null>(null);

export async function readImportFile(file: File): Promise<ImportFile> {
  requireFileSize(file.name, file.size);
  return { fileName: file.name, bytes: await file.bytes() };
}

/** What a file would import as, read again whenever it or any of the `terms` changes. A refusal goes to `problem`. */
export function usePreview<Preview>(
  file: Ref<ImportFile | null>,
  terms: readonly WatchSource[],
  problem: Ref<string | null>,
  read: (file: ImportFile) => Promise<Preview>,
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
