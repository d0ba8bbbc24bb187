import { computed, shallowRef, type ComputedRef } from 'vue';
import { NOT_READY } from '@shared/api/sandbox';
import type { Scenario } from '@shared/core/scenario';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';

/** The built-in scenarios, lessons last, and then the user's own that can be played. */
export function useScenarios(rules: () => string | null): ComputedRef<Scenario[]> {
  const own = shallowRef<Scenario[]>([]);
  void ask('scenario.list', {}).then((saved) => {
    const playable = saved.filter(({ item }) => !item.summary.startsWith(NOT_READY));
    own.value = playable.map(({ item, content }) => ({ ...content, id: `own/${item.id}`, name: item.name }));
  });
  const [catalog, id] = [useCatalog(), rules()];
  // A playtest may be of a version of a game that the catalog no longer lists.
  const builtIn = (id === null ? catalog : catalog.ruleSet(id)).scenarios.toSorted(
    (a, b) => Number(a.lesson ?? false) - Number(b.lesson ?? false),
  );
  return computed(() =>
    [...builtIn, ...own.value].filter((scenario) => (rules() ?? scenario.rules) === scenario.rules),
  );
}
