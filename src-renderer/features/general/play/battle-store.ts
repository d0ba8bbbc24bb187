import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { OpenGeneral } from '@shared/api/general';
import { present } from '@shared/core/refusal';
import type { Action } from '@shared/general/mind/actions';
import { pagesOf } from '@shared/general/shown/pages';
import { ask } from '../../../client/ask';
import { useOpenItem } from '../../../items/open-item';

/** The battle against the general that is on screen, and the place in its turn that the player has read to. */
export const useGeneral = defineStore('general', () => {
  const item = useOpenItem<OpenGeneral>((id) => ask('general.open', { id }));
  const opened = computed(() => present(item.stored.value, 'battle'));
  const view = computed(() => opened.value.view);
  const pages = computed(() => pagesOf(view.value));
  /** The tally sheet comes after the last page of orders. */
  const page = ref(0);
  const isTallying = computed(() => page.value >= pages.value.length);
  /** The unit or blind whose card is open. */
  const selected = ref<string | null>(null);
  /** What the player's last action brought to light. */
  const learned = ref<string[]>([]);

  function turnTo(wanted: number): void {
    [page.value, selected.value, learned.value] = [
      Math.max(0, Math.min(wanted, pages.value.length)),
      null,
      [],
    ];
  }

  async function open(id: number): Promise<void> {
    await item.open(id);
    turnTo(0);
  }

  async function act(action: Action): Promise<void> {
    let known = 0;
    await item.update((at) => {
      known = view.value.notes.length;
      return ask('general.act', { ...at, action });
    });
    if (action.type === 'next' || action.type === 'end') turnTo(0);
    else learned.value = view.value.notes.slice(known);
    // A blind that has been turned over has no card.
    if (![...view.value.units, ...view.value.blinds].some(({ id }) => id === selected.value))
      selected.value = null;
  }

  /** Taking back his turn leaves the player at the tally sheet of the one before. */
  async function undo(): Promise<void> {
    const { turn } = view.value;
    await item.update((at) => ask('general.undo', at));
    learned.value = [];
    if (view.value.turn < turn) turnTo(Infinity);
  }

  function handIn(): Promise<void> {
    return item.update((at) => ask('general.handIn', at));
  }

  const { stored, refresh } = item;
  return {
    stored,
    opened,
    view,
    pages,
    page,
    isTallying,
    selected,
    learned,
    open,
    refresh,
    turnTo,
    act,
    undo,
    handIn,
  };
});
