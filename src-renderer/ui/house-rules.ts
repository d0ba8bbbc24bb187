import { computed, type ComputedRef } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import { isSameGame } from '@shared/kit/rule-sets/version-id';
import { optionsFor, type House } from '@shared/workshop/house';
import { ask } from '../client/ask';
import { useCatalog } from '../client/catalog';
import { useStored } from '../client/stored';

/** The saved house rules for any version of one game, as they apply to this version, and a way to add to them. */
export function useHouseRules(rules: () => string | undefined): {
  houses: ComputedRef<Saved<House>[]>;
  save(name: string, content: House): Promise<void>;
} {
  const all = useStored(() => ask('house.list', {}), []);
  return {
    houses: computed(() =>
      all.value.flatMap(({ item, content }) => {
        const id = rules();
        if (id === undefined || !isSameGame(content.rules, id)) return [];
        return {
          item,
          content: { ...content, rules: id, options: optionsFor(useCatalog(), item.name, content, id) },
        };
      }),
    ),
    save: async (name, content) =>
      void (all.value = [await ask('house.create', { name, content }), ...all.value]),
  };
}
