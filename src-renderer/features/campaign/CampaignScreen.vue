<script setup lang="ts">
import { CircleAlert, Pencil } from '@lucide/vue';
import { ref } from 'vue';
import { ask } from '../../app/ask';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import RenameDialog from '../../ui/RenameDialog.vue';
import TabRow from '../../ui/TabRow.vue';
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
const renaming = ref(false);

void attempt(() => store.open(props.id)).then((opened) => (ready.value = opened));

async function rename(name: string): Promise<void> {
  await ask('library.rename', { id: props.id, name });
  await store.refresh();
}
</script>

<template>
  <PageFrame :width="1600">
    <EmptyState v-if="problem" :icon="CircleAlert" title="This campaign cannot be opened" :text="problem" />
    <template v-else-if="ready && store.stored">
      <div class="row">
        <h1 class="clip">{{ store.campaign.name }}</h1>
        <button
          type="button"
          class="button quiet small soft"
          aria-label="Rename the campaign"
          @click="renaming = true"
        >
          <Pencil :size="15" />
        </button>
        <span class="grow soft clip">{{ store.stored.item.summary }}</span>
      </div>

      <TabRow v-model="tab" label="The campaign" :tabs="TABS">
        <template #Road><RoadTab @read="tab = 'Chronicle'" /></template>
        <template #Army><ArmyTab /></template>
        <template #Chronicle><ChronicleTab :id="id" /></template>
        <template #Notes>
          <div class="card"><StoryEditor :subject="{ item: id, part: '' }" /></div>
        </template>
      </TabRow>

      <RenameDialog v-if="renaming" :name="store.campaign.name" :rename="rename" @close="renaming = false" />
    </template>
  </PageFrame>
</template>
