import { ref, type Ref } from 'vue';
import { messageOf } from '../client/notices';

export interface FormAttempt {
  /** Runs the work unless some is running already, and says whether it succeeded. */
  attempt(work: () => unknown): Promise<boolean>;
  working: Ref<boolean>;
  problem: Ref<string | null>;
}

/** For a form, which shows a refusal beside what caused it, and must not be sent twice by a double click. */
export function useAttempt(): FormAttempt {
  const working = ref(false);
  const problem = ref<string | null>(null);

  async function attempt(work: () => unknown): Promise<boolean> {
    if (working.value) return false;
    working.value = true;
    problem.value = null;
    try {
      await work();
      return true;
    } catch (error) {
      problem.value = messageOf(error);
      return false;
    } finally {
      working.value = false;
    }
  }

  return { attempt, working, problem };
}
