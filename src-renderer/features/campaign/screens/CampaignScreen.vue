<script setup lang="ts">
import { computed } from 'vue';
import { useManualTopic } from '../../../client/manual';
import type { Topic } from '../../../client/manual-topics';
import ItemHeading from '../../../items/ItemHeading.vue';
import OpenedItem from '../../../items/OpenedItem.vue';
import PageFrame from '../../../ui/PageFrame.vue';
import TabRow from '../../../ui/TabRow.vue';
import AftermathPage from '../aftermath/AftermathPage.vue';
import ArmiesTab from '../armies/ArmiesTab.vue';
import { useCampaign } from '../campaign-store';
import ChronicleTab from '../chronicle/ChronicleTab.vue';
import LeagueTab from '../club/LeagueTab.vue';
import DuelBanner from '../duels/DuelBanner.vue';
import HistoryTab from '../map/HistoryTab.vue';
import MapTab from '../map/MapTab.vue';
import OrdersCurtain from '../OrdersCurtain.vue';
import { usePage } from '../pages';
import UmpireTab from '../umpire/UmpireTab.vue';
import RoadTab from './RoadTab.vue';
import NationsTab from '../nations/NationsTab.vue';

defineProps<{ id: number }>();

const FIRST_TAB = { chain: 'Road', map: 'Map', open: 'League' };

const TOPICS: Record<string, Topic> = {
  Road: 'campaigns#between-a-chains-battles',
  Map: 'campaign-maps',
  League: 'campaigns#keeping-a-clubs-books',
  Nations: 'realms#rulers-war-and-peace',
  Armies: 'campaigns#following-heroes-and-units',
  History: 'campaign-maps#playing-the-history-back',
  Chronicle: 'campaigns#correcting-a-mistake',
  Umpire: 'campaigns#correcting-a-mistake',
};

const store = useCampaign();
const { page, turnTo } = usePage();

const first = computed(() => FIRST_TAB[store.campaign.template.shape]);
const map = computed(() => (store.campaign.template.shape === 'map' ? store.campaign.template : null));
const hasCourts = computed(
  () => map.value?.diplomacy ?? map.value?.powers.some(({ dynasty }) => dynasty?.length),
);
const tabs = computed(() => [
  first.value,
  ...(hasCourts.value ? ['Nations'] : []),
  'Armies',
  'Chronicle',
  ...(map.value ? ['History'] : []),
  'Umpire',
]);
const tab = computed({
  get: () => tabs.value.find((name) => name === page.value.tab) ?? first.value,
  set: (name) => void turnTo({ tab: name }),
});

useManualTopic(() => {
  if (!store.stored) return undefined;
  if (store.front?.draft && tab.value === first.value) return 'campaigns#applying-the-aftermath';
  return TOPICS[tab.value];
});
</script>

<template>
  <OpenedItem :open="() => store.open(id)">
    <PageFrame v-if="store.stored" :width="1600">
      <ItemHeading :item="store.stored.item" @renamed="store.refresh()" />

      <OrdersCurtain>
        <DuelBanner />
        <TabRow v-model="tab" label="The campaign" :tabs>
          <template #[first]>
            <AftermathPage
              v-if="store.front?.draft"
              :battle="store.front.battle"
              :draft="store.front.draft"
            />
            <RoadTab v-else-if="store.campaign.template.shape === 'chain'" :chain="store.campaign.template" />
            <MapTab v-else-if="store.campaign.template.shape === 'map'" :map="store.campaign.template" />
            <LeagueTab v-else />
          </template>
          <template #Nations><NationsTab v-if="map" :map /></template>
          <template #Armies><ArmiesTab /></template>
          <template #Chronicle><ChronicleTab /></template>
          <template #History><HistoryTab v-if="map" :map /></template>
          <template #Umpire><UmpireTab /></template>
        </TabRow>
      </OrdersCurtain> </PageFrame
  ></OpenedItem>
</template>
