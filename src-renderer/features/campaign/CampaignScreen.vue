<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';
import { ref } from 'vue';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import TabRow from '../../ui/TabRow.vue';
import ItemHeading from '../library/ItemHeading.vue';
import StoryEditor from '../story/StoryEditor.vue';
import ArmyTab from './ArmyTab.vue';
import { useCampaign } from './campaign-store';
import ChronicleTab from './ChronicleTab.vue';
import RoadTab from './RoadTab.vue';

const props = defineProps<{ id: number }>();

const TABS = ['Road', 'Army', 'Chronicle', 'Notes'] as const;

const store = useCampaign();
const { attempt, problem } = useAttempt();
const tab = ref<(typeof TABS)[number]>('Road');
const ready = ref(false);

void attempt(() => store.open(props.id)).then((opened) => (ready.value = opened));
</script>

<template>
  <PageFrame :width="1600">
    <EmptyState v-if="problem" :icon="CircleAlert" title="This campaign cannot be opened" :text="problem" />
    <template v-else-if="ready && store.stored">
      <ItemHeading :item="store.stored.item" @renamed="store.refresh()" />

      <TabRow v-model="tab" label="The campaign" :tabs="TABS">
        <template #Road><RoadTab @read="tab = 'Chronicle'" /></template>
        <template #Army><ArmyTab /></template>
        <template #Chronicle><ChronicleTab :id="id" /></template>
        <template #Notes>
          <div class="card"><StoryEditor :subject="{ item: id, part: '' }" /></div>
        </template>
      </TabRow>
    </template>
  </PageFrame>
</template>
