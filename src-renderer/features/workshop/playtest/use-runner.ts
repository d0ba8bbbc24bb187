import { onBeforeUnmount } from 'vue';
import { useRouter } from 'vue-router';
import type { Experiment, Result } from '@shared/workshop/playtest/design';
import { ask } from '../../../client/ask';
import { useNotices } from '../../../client/notices';
import { libraryChanged } from '../../../client/stored';
import type { Editing } from '../../../items/editing';
import { pathOf } from '../../../items/items';
import { runnerOf, type PlaytestRunner } from './runner';

/** The trial of the experiment on screen. Its result is stored when it ends, wherever the user is by then. */
export function usePlaytestRunner(editing: Editing<Experiment>): Omit<PlaytestRunner, 'onEnd'> {
  const [router, notices] = [useRouter(), useNotices()];
  const { id } = editing.item.value;
  let hasLeft = false;

  /** A cancelled run never takes the place of a stored result by itself. It is held for the user to judge. */
  function isHeldBack(result: Result, { result: stored }: Experiment): boolean {
    if (result.complete || !stored) return false;
    runner.live.value = result;
    return true;
  }

  async function storeUnseen(result: Result): Promise<void> {
    await editing.saved();
    const { item, content } = await ask('experiment.open', { id });
    if (isHeldBack(result, content)) return;
    await ask('experiment.save', { ...item, content: { ...content, result } });
    libraryChanged();
    notices.offer(`The playtest ${item.name} has ended.`, 'See the results', () => router.push(pathOf(item)));
  }

  const runner = runnerOf(id, (result) => {
    if (!isHeldBack(result, editing.content.value)) editing.change({ ...editing.content.value, result });
  });

  if (runner.running.value) notices.withdrawOffer();
  onBeforeUnmount(() => {
    hasLeft = true;
    runner.onEnd = storeUnseen;
    if (runner.running.value)
      notices.offer(`The playtest ${editing.item.value.name} goes on meanwhile.`, 'Cancel it', () =>
        runner.cancel(),
      );
  });

  return {
    running: runner.running,
    live: runner.live,
    cancel: () => runner.cancel(),
    // The screen that began a run shows why it failed, if that screen is still there.
    run: (design) =>
      runner.run(design).catch((error: unknown) => (hasLeft ? notices.report(error) : Promise.reject(error))),
  };
}
