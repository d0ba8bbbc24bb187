import { onBeforeUnmount, shallowRef, watch, type ShallowRef } from 'vue';

export interface Latest<Answer> {
  answer: ShallowRef<Answer | null>;
  /** The answer is to an earlier question, and a new one is on its way. */
  stale: ShallowRef<boolean>;
}

/** Keeps a slow answer up to date with what is on screen. One question is out at a time, so none pile up. */
export function useLatest<Question, Answer>(
  question: () => Question,
  work: (question: Question) => Promise<Answer | null> | null,
): Latest<Answer> {
  const answer = shallowRef<Answer | null>(null);
  const stale = shallowRef(false);
  let gone = false;

  async function refresh(): Promise<void> {
    if (stale.value) return;
    stale.value = true;
    try {
      let asked: Question;
      do answer.value = await work((asked = question()));
      while (!gone && asked !== question());
    } catch (error) {
      // What it was about may have been deleted since the screen was left.
      if (!gone) throw error;
    } finally {
      stale.value = false;
    }
  }

  watch(question, refresh, { immediate: true });
  onBeforeUnmount(() => (gone = true));
  return { answer, stale };
}

/** A window that is out of sight draws no frames. */
const NO_FRAME_MS = 250;

/** Waits until what has changed is on screen. */
export function afterFrame(): Promise<void> {
  return new Promise((resume) => {
    requestAnimationFrame(() => setTimeout(resume));
    setTimeout(resume, NO_FRAME_MS);
  });
}
