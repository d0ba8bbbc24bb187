import { computed, type ComputedRef } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import type { House } from '@shared/workshop/house';
import { ask } from '../client/ask';
import { useStored } from '../client/stored';

/** The saved house rules for one rule set, and a way to add to them. */
export function useHouseRules(rules: () => string | undefined): {
  houses: ComputedRef<Saved<House>[]>;
  save(name: string, content: House): Promise<void>;
} {
  const all = useStored(() => ask('house.list', {}), []);
  return {
    houses: computed(() => all.value.filter(({ content }) => content.rules === rules())),
    save: async (name, content) =>
      void (all.value = [await ask('house.create', { name, content }), ...all.value]),
  };
}
