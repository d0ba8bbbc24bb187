import { shallowRef, type ShallowRef } from 'vue';
import type { Item } from '@shared/api/library';
import type { Revision } from '@shared/api/request';
import { present } from '@shared/core/refusal';
import { useWriteQueue } from '../client/write-queue';

export interface OpenItem<Stored> {
  stored: ShallowRef<Stored | null>;
  open(id: number): Promise<void>;
  refresh(): Promise<void>;
  /** Requests go one at a time, each naming the revision that the last one left. A stale one reloads the item. */
  send<Answer>(request: (at: Revision) => Promise<Answer>): Promise<Answer>;
  /** Sends a request whose answer is the item as it then stands. */
  update(request: (at: Revision) => Promise<Stored>): Promise<void>;
}

/** The season or campaign on screen, kept in step with the library. */
export function useOpenItem<Stored extends { item: Item }>(
  load: (id: number) => Promise<Stored>,
): OpenItem<Stored> {
  const stored = shallowRef<Stored | null>(null) as ShallowRef<Stored | null>;
  // The last item shown may have been deleted since, which is nothing to report.
  const { write } = useWriteQueue({ reload: refresh, catchUp: () => refresh().catch(() => undefined) });

  /** An answer that comes after the user has gone to another item is let go. */
  function keep(answer: Stored): void {
    if (answer.item.id === stored.value?.item.id) stored.value = answer;
  }

  async function refresh(): Promise<void> {
    if (stored.value) keep(await load(stored.value.item.id));
  }

  function send<Answer>(request: (at: Revision) => Promise<Answer>): Promise<Answer> {
    const asked = present(stored.value, 'open item').item;
    return write(() => {
      const { id, revision } = stored.value?.item.id === asked.id ? stored.value.item : asked;
      return request({ id, revision });
    });
  }

  return {
    stored,
    open: async (id) => void (stored.value = await load(id)),
    refresh,
    send,
    update: (request) => send(async (at) => keep(await request(at))),
  };
}
