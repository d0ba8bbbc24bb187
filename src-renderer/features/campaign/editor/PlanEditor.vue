<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { Saved } from '@shared/api/sandbox';
import type { Plan } from '@shared/campaign/plan/plan';
import { rulesOf } from '@shared/campaign/rule-sets';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useNotices } from '../../../client/notices';
import EditorFrame from '../../../items/EditorFrame.vue';
import TabRow from '../../../ui/TabRow.vue';
import FaultList from '../../scenarios/FaultList.vue';
import AboutPanel from './AboutPanel.vue';
import BattlesPanel from './BattlesPanel.vue';
import ChainArmyPanel from './ChainArmyPanel.vue';
import EndingsPanel from './EndingsPanel.vue';
import EventsPanel from './EventsPanel.vue';
import { offerKey } from './own-plans';
import PlacesPanel from './PlacesPanel.vue';
import { providePlanEditor, TABS, type PlanTab } from './plan-editor';
import PlanChart from './PlanChart.vue';
import PlanTools from './PlanTools.vue';
import SidesPanel from './SidesPanel.vue';
import WarTermsPanel from './WarTermsPanel.vue';

const props = defineProps<{ opened: Saved<Plan> }>();

const catalog = useCatalog();
const router = useRouter();
const notices = useNotices();
const { editing, plan, faults, tab, seek } = providePlanEditor(props.opened);
const { item } = editing;
const tabs = computed<readonly PlanTab[]>(() => TABS[plan.value.shape]);

async function start(): Promise<void> {
  const [fault] = faults.value;
  if (fault) {
    seek(fault);
    notices.say(`It cannot be played yet. ${fault.message}`, 'refusal');
    return;
  }
  // Only plans that are not archived are on offer there.
  await editing.saved();
  if (item.value.archived) await ask('library.archive', { id: item.value.id, archived: false });
  await router.push(`/new/campaign?pick=${offerKey(item.value)}`);
}
</script>

<template>
  <EditorFrame
    :editing
    :game="rulesOf(catalog, plan)?.name ?? 'Paper armies'"
    :back="{ label: 'Plans', to: '/new/plan' }"
    :panel-width="400"
  >
    <template #tools>
      <AppButton primary :icon="Flag" @click="start">Start a campaign</AppButton>
    </template>
    <main>
      <PlanTools />
      <PlanChart />
    </main>
    <template #panel>
      <TabRow v-model="tab" label="The plan" :tabs>
        <template #Places><PlacesPanel /></template>
        <template #Sides><SidesPanel /></template>
        <template #Events><EventsPanel /></template>
        <template #War><WarTermsPanel /></template>
        <template #Battles><BattlesPanel /></template>
        <template #Army><ChainArmyPanel /></template>
        <template #Endings><EndingsPanel /></template>
        <template #About><AboutPanel /></template>
      </TabRow>
      <FaultList :faults @seek="seek" /> </template
  ></EditorFrame>
</template>

<style scoped>
main {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 6px;
  padding: 8px 14px 12px;
}
</style>
