import { defineStore } from 'pinia';
import { ref } from 'vue';
import { Refused } from '@shared/core/refusal';

export interface Notice {
  id: number;
  text: string;
  /** The last two stay until they are dismissed or unsaid. */
  tone: 'plain' | 'refusal' | 'fault' | 'working';
  /** A button that goes with it, such as Undo. */
  action?: { label: string; run(): unknown };
}

const SHOWN_FOR_MS = 7000;
const OFFERED_FOR_MS = 15_000;

/** What to tell the user. A fault goes to the console as well, from where the main process takes it for the log. */
export function messageOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  console.error(error instanceof Error ? error.stack : error);
  const cause = (error instanceof Error ? error.message : String(error))
    .replace(/^Error invoking remote method '.*?': (\w*Error: )?/, '')
    .replace(/\.$/, '');
  return `Something went wrong: ${cause}. Help > Open the Log has the details.`;
}

export const useNotices = defineStore('notices', () => {
  const notices = ref<Notice[]>([]);
  let count = 0;

  function dismiss(id: number): void {
    notices.value = notices.value.filter((notice) => notice.id !== id);
  }

  function say(text: string, tone: Notice['tone'] = 'plain', action?: Notice['action']): void {
    const id = ++count;
    notices.value = [
      ...notices.value.filter((notice) => notice.text !== text).slice(-2),
      { id, text, tone, action },
    ];
    if (tone === 'plain' || tone === 'refusal')
      setTimeout(() => dismiss(id), action ? OFFERED_FOR_MS : SHOWN_FOR_MS);
  }

  function withdraw(text: string): void {
    notices.value = notices.value.filter((notice) => notice.text !== text);
  }

  function withdrawOffer(): void {
    notices.value = notices.value.filter(({ action }) => !action);
  }

  /** There is one at a time, so that it is plain which thing an Undo is for. */
  function offer(text: string, label: string, run: () => unknown): void {
    withdrawOffer();
    say(text, 'plain', { label, run });
  }

  function accept({ id, action }: Notice): unknown {
    dismiss(id);
    return action?.run();
  }

  function report(error: unknown): void {
    say(messageOf(error), error instanceof Refused ? 'refusal' : 'fault');
  }

  return { notices, say, withdraw, offer, withdrawOffer, accept, report, dismiss };
});
