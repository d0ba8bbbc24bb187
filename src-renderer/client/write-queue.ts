import { ref, type Ref } from 'vue';
import { Refused } from '@shared/core/refusal';
import { useNotices } from './notices';
import { onLibraryChange } from './stored';

interface WriteQueueHooks {
  /** Something else has written to the library. It waits its turn, so that it cannot overtake a write. */
  catchUp(): Promise<unknown>;
  /** A write was refused because the item had changed in the library. The refusal is thrown once this is done. */
  reload?(): Promise<unknown>;
  /** After each write, whether or not it succeeded, and before the next. */
  afterWrite?(): void;
}

interface WriteQueue {
  /**
   * Runs the request once all earlier ones have ended, so that it can name the revision that the last one left.
   * `show` is called in the same tick as the write ends, so that the screen is brought up to date once for both.
   */
  write<Answer>(request: () => Promise<Answer>, show?: (answer: Answer) => void): Promise<Answer>;
  /** How many writes have been asked for and have not ended. */
  waiting: Readonly<Ref<number>>;
  /** Resolves once all that has been asked for so far has ended. */
  finished(): Promise<void>;
}

/** Sends the changes to one item of the library one at a time. One that fails does not stop the rest. */
export function useWriteQueue({ catchUp, reload, afterWrite }: WriteQueueHooks): WriteQueue {
  const notices = useNotices();
  const waiting = ref(0);
  let last: Promise<void> = Promise.resolve();

  function write<Answer>(request: () => Promise<Answer>, show?: (answer: Answer) => void): Promise<Answer> {
    waiting.value++;
    const done = last.then(async () => {
      try {
        const answer = await request();
        show?.(answer);
        return answer;
      } catch (error) {
        if (error instanceof Refused && error.refusal.code === 'stale') await reload?.();
        throw error;
      } finally {
        waiting.value--;
        afterWrite?.();
      }
    });
    last = done.then(
      () => undefined,
      () => undefined,
    );
    return done;
  }

  onLibraryChange(() => (last = last.then(catchUp).then(() => undefined, notices.report)));

  return { write, waiting, finished: () => last };
}
