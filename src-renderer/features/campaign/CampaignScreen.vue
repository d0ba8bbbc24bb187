<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import TabRow from '../../ui/TabRow.vue';
import ItemHeading from '../library/ItemHeading.vue';
import AftermathPage from './aftermath/AftermathPage.vue';
import { useCampaign } from './campaign-store';
import ChronicleTab from './chronicle/ChronicleTab.vue';
import MapTab from './map/MapTab.vue';
import { usePage } from './pages';
import RoadTab from './RoadTab.vue';

const props = defineProps<{ id: number }>();

const FIRST_TAB = { chain: 'Road', map: 'Map', open: 'League' };

const store = useCampaign();
const { page, turnTo } = usePage();
const { attempt, problem } = useAttempt();
const ready = ref(false);
const first = computed(() => FIRST_TAB[store.campaign.template.shape]);
const tabs = computed(() => [first.value, 'Chronicle']);
const tab = computed({
  get: () => tabs.value.find((name) => name === page.value.tab) ?? first.value,
  set: (name) => void turnTo({ tab: name }),
});

watch(
  () => props.id,
  async (id) => {
    ready.value = false;
    ready.value = await attempt(() => store.open(id));
  },
  { immediate: true },
);
</script>

<template>
  <PageFrame :width="1600">
    <EmptyState v-if="problem" :icon="CircleAlert" title="This campaign cannot be opened" :text="problem" />
    <template v-else-if="ready && store.stored">
      <ItemHeading :item="store.stored.item" @renamed="store.refresh()" />

      <TabRow v-model="tab" label="The campaign" :tabs="tabs">
        <template #[first]>
          <AftermathPage v-if="store.front?.draft" :battle="store.front.battle" :draft="store.front.draft" />
          <RoadTab v-else-if="store.campaign.template.shape === 'chain'" :chain="store.campaign.template" />
          <MapTab v-else-if="store.campaign.template.shape === 'map'" :map="store.campaign.template" />
        </template>
        <template #Chronicle><ChronicleTab /></template>
      </TabRow>
    </template>
  </PageFrame>
</template>
