import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue';
import { onBeforeRouteLeave, onBeforeRouteUpdate } from 'vue-router';
import type { Item } from '@shared/api/library';
import type { Revision } from '@shared/api/request';
import type { Saved } from '@shared/api/sandbox';
import { changed, historyOf, redone, undone, type History } from '@shared/sandbox/history';
import { ask } from '../client/ask';
import { useNotices } from '../client/notices';
import { useHotkeys } from '../ui/hotkeys';
import { useWriteQueue } from '../client/write-queue';
import { finishTyping } from '../ui/focus';

export interface Editing<Content> {
  item: ShallowRef<Item>;
  content: ComputedRef<Content>;
  /** Says whether the change was taken. With `merge`, one undo takes back both it and the change before. */
  change(content: Content, merge?: boolean): boolean;
  rename(name: string): Promise<void>;
  undo(): void;
  redo(): void;
  canUndo: ComputedRef<boolean>;
  canRedo: ComputedRef<boolean>;
  /** Resolves once all that is on screen is in the library. */
  saved(): Promise<void>;
}

export interface DocumentAccess<Content> {
  check(content: Content): unknown;
  open(id: number): Promise<Saved<Content>>;
  save(input: Revision & { content: Content }): Promise<Item>;
}

/** An army or a scenario under the user's hands. Every change is stored, and can be undone. */
export function useEditing<Content>(
  opened: Saved<Content>,
  access: DocumentAccess<Content>,
): Editing<Content> {
  const notices = useNotices();
  const item = shallowRef(opened.item);
  const history = shallowRef(historyOf(opened.content)) as ShallowRef<History<Content>>;
  let stored = opened.content;
  const { write, finished: saved } = useWriteQueue({ catchUp });

  /** If the library will not take it, the screen goes back to what the library has. */
  async function store(): Promise<void> {
    const content = history.value.present;
    if (content === stored) return;
    const { id, revision } = item.value;
    try {
      item.value = await access.save({ id, revision, content });
      stored = content;
    } catch (error) {
      notices.report(error);
      adopt(await inLibrary());
    }
  }

  function inLibrary(): Promise<Saved<Content>> {
    return access.open(item.value.id).catch(() => ({ item: item.value, content: stored }));
  }

  function adopt(held: Saved<Content>): void {
    [item.value, stored, history.value] = [held.item, held.content, historyOf(held.content)];
  }

  /** A change on screen that has yet to be stored is left to be refused, so that the user hears of the clash. */
  async function catchUp(): Promise<void> {
    const held = await inLibrary();
    if (held.item.revision !== item.value.revision && history.value.present === stored) adopt(held);
  }

  function go(to: History<Content>): void {
    history.value = to;
    void write(store);
  }

  const undo = (): void => go(undone(history.value));
  const redo = (): void => go(redone(history.value));

  function leave(): Promise<void> {
    finishTyping();
    return saved();
  }

  onBeforeRouteLeave(leave);
  onBeforeRouteUpdate(leave);
  useHotkeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const letter = (ctrlKey || metaKey) && key.toLowerCase();
    if (letter === 'z' && !shiftKey) undo();
    else if (letter === 'z' || letter === 'y') redo();
    else return false;
    return true;
  });

  return {
    item,
    content: computed(() => history.value.present),
    change(content, merge) {
      try {
        access.check(content);
      } catch (error) {
        notices.report(error);
        return false;
      }
      go(changed(history.value, content, merge));
      return true;
    },
    async rename(name) {
      const renamed = await ask('library.rename', { id: item.value.id, name });
      item.value = { ...item.value, name: renamed.name };
    },
    undo,
    redo,
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    saved,
  };
}
