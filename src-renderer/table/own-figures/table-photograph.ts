import { ref, watch, type Ref } from 'vue';
import type { Story } from '@shared/core/story';
import { ask } from '../../client/ask';
import { useNotices } from '../../client/notices';
import { loadPhotographs } from '../../stage/photographs';
import { useMatch } from '../match/match-store';

export interface TablePhotograph {
  /** Null until there is one that can be drawn. */
  hash: Ref<string | null>;
  /** Keeps this JPEG in place of the last, or with null keeps none. */
  replace(bytes: Uint8Array<ArrayBuffer> | null): Promise<void>;
}

/** The squared photograph of his table. It is kept as a part of the match's story, and so goes wherever the match does. */
export function useTablePhotograph(): TablePhotograph {
  const store = useMatch();
  const subject = { item: store.match?.item.id ?? 0, part: 'table' };
  const hash = ref<string | null>(null);

  async function show({ photographs }: Story): Promise<void> {
    const last = photographs.at(-1)?.picture ?? null;
    if (last) await loadPhotographs([last]);
    hash.value = last;
  }

  watch(
    () => store.table !== null,
    (isOn) => isOn && ask('story.get', subject).then(show).catch(useNotices().report),
    { immediate: true },
  );
  return {
    hash,
    async replace(bytes) {
      const old = await ask('story.get', subject);
      let story = bytes
        ? await ask('story.addPhotograph', { ...subject, fileName: 'table.jpg', bytes })
        : old;
      for (const { id } of old.photographs)
        story = await ask('story.removePhotograph', { ...subject, photograph: id });
      await show(story);
    },
  };
}
