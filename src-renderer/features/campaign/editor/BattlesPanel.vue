<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { withBattle } from '@shared/campaign/plan/chain-edits';
import { waysOf, type Chain, type Road } from '@shared/campaign/template/chain';
import { listed } from '@shared/core/words';
import type { ArmyIndex } from '@shared/sandbox/draft';
import { useCatalog } from '../../../client/catalog';
import ListRow from '../../../ui/ListRow.vue';
import type { ScenarioOffer } from '../../scenarios/scenario-groups';
import BattleFields from './BattleFields.vue';
import { usePlanEditor } from './plan-editor';
import ScenarioDialog from './ScenarioDialog.vue';

const catalog = useCatalog();
const { plan, chosen, change, choose } = usePlanEditor<Chain>();
const adding = ref(false);
const stage = computed(() => plan.value.stages.find(({ id }) => id === chosen.value));
const sites = computed(() => {
  const { stages, endings } = plan.value;
  const goal = (road: Road): string =>
    listed(
      [
        ...new Set(
          waysOf(road).map(
            ({ to }) => [...stages, ...endings].find(({ id }) => id === to)?.name ?? 'nowhere',
          ),
        ),
      ],
      'or',
    );
  return stages.map(({ id, name, won, lost }, index) => ({
    id,
    title: `${index + 1}. ${name}`,
    text: `Won: ${goal(won)} · Lost: ${goal(lost)}`,
  }));
});

function add({ name, draft }: ScenarioOffer, ours: ArmyIndex): void {
  adding.value = false;
  change(withBattle(catalog, plan.value, name, draft, ours));
}
</script>

<template>
  <BattleFields v-if="stage" :key="stage.id" :stage />
  <div v-else class="stack">
    <AppButton :icon="Plus" :primary="sites.length === 0" @click="adding = true">Add a battle</AppButton>
    <p v-if="sites.length === 0" class="soft">
      Each battle is a scenario, built in or your own. The first also gives you an army.
    </p>
    <ul aria-label="Battles">
      <ListRow v-for="{ id, title, text } in sites" :key="id" :title :text @open="choose(id)" />
    </ul>
    <ScenarioDialog v-if="adding" :rules="plan.rules" @pick="add" @close="adding = false" />
  </div>
</template>
