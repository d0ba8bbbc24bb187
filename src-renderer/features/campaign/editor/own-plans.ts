import { computed, type ComputedRef, type ShallowRef } from 'vue';
import type { Router } from 'vue-router';
import type { Item } from '@shared/api/library';
import type { Saved } from '@shared/api/sandbox';
import type { Plan } from '@shared/campaign/plan/plan';
import { REAL_TABLE } from '@shared/campaign/real-table';
import { faultsOf } from '@shared/campaign/template/faults';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useStored } from '../../../client/stored';
import { pathOf } from '../../../items/items';
import { scenarioGroups, type ScenarioOffer } from '../../scenarios/scenario-groups';
import type { CampaignOffer } from '../campaign-offers';

export function useOwnPlans(): ShallowRef<Saved<Plan>[]> {
  return useStored(() => ask('plan.list', {}), []);
}

export function offerKey({ id }: Item): string {
  return `plan-${id}`;
}

/** The user's plans that are ready to play. */
export function useOwnOffers(): ComputedRef<CampaignOffer[]> {
  const plans = useOwnPlans();
  return computed(() =>
    plans.value
      .filter(({ content }) => faultsOf(useCatalog(), content).length === 0)
      .map(({ item, content }) => ({
        key: offerKey(item),
        title: item.name,
        kind: item.summary,
        asks: 'nothing',
        template: () => ({ ...content, name: item.name }),
      })),
  );
}

/** The user's own scenarios for a rule set, and then those built in. */
export function useScenarioOffers(rules: string): ComputedRef<ScenarioOffer[]> {
  const own = useStored(() => ask('scenario.list', {}), []);
  return computed(() =>
    scenarioGroups(own.value, rules === REAL_TABLE ? [] : [useCatalog().ruleSet(rules)])
      .flatMap(({ battles }) => battles)
      .filter(({ draft }) => draft.rules === rules),
  );
}

/** Stores a copy as a new plan, and opens it in the editor. */
export async function createPlan(router: Router, content: Plan): Promise<void> {
  await router.push(pathOf((await ask('plan.create', { name: content.name, content })).item));
}
