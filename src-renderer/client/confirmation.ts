import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export interface Confirmation {
  title: string;
  text: string;
  /** The words on the button that goes ahead. */
  verb: string;
}

export const useConfirmation = defineStore('confirmation', () => {
  const asking = shallowRef<(Confirmation & { answer(yes: boolean): void }) | null>(null);

  function confirm(question: Confirmation): Promise<boolean> {
    return new Promise((resolve) => {
      asking.value = {
        ...question,
        answer(yes) {
          asking.value = null;
          resolve(yes);
        },
      };
    });
  }

  return { asking, confirm };
});
