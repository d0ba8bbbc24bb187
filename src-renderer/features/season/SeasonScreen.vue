<script setup lang="ts">
import { ChevronLeft, CircleAlert, FileUp, Pencil } from '@lucide/vue';
import { onBeforeUnmount, ref } from 'vue';
import { racePart } from '@shared/api/seasons';
import { ask } from '../../app/ask';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import PageFrame from '../../ui/PageFrame.vue';
import RenameDialog from '../../ui/RenameDialog.vue';
import TabRow from '../../ui/TabRow.vue';
import { pathOf } from '../library/items';
import StoryEditor from '../story/StoryEditor.vue';
import CalendarTab from './CalendarTab.vue';
import { useRaceActions } from './race-actions';
import RaceTermsDialog from './RaceTermsDialog.vue';
import ResultDialog from './ResultDialog.vue';
import { useSeason } from './season-store';
import StableTab from './StableTab.vue';
import StandingsTab from './StandingsTab.vue';
import TeamsTab from './TeamsTab.vue';

const props = defineProps<{ id: number }>();

const TABS = ['Standings', 'Calendar', 'Teams', 'Stable', 'Notes'] as const;

const store = useSeason();
const races = useRaceActions();
const { attempt, problem } = useAttempt();
const tab = ref<(typeof TABS)[number]>('Standings');
const ready = ref(false);
const renaming = ref(false);

void attempt(() => store.open(props.id)).then((opened) => (ready.value = opened));
onBeforeUnmount(() => {
  store.stop();
  races.dialog = null;
});

async function rename(name: string): Promise<void> {
  await ask('library.rename', { id: props.id, name });
  await store.refresh();
}
</script>

<template>
  <PageFrame :width="1400">
    <EmptyState v-if="problem" :icon="CircleAlert" title="This season cannot be opened" :text="problem" />
    <template v-else-if="ready && store.stored">
      <div class="row">
        <h1 class="clip">{{ store.season.name }}</h1>
        <button
          type="button"
          class="button quiet small soft"
          aria-label="Rename the season"
          @click="renaming = true"
        >
          <Pencil :size="15" />
        </button>
        <span class="grow soft clip">{{ store.stored.item.summary }}</span>
        <RouterLink
          v-if="store.stored.previous"
          :to="pathOf(store.stored.previous)"
          class="button quiet small"
        >
          <ChevronLeft :size="16" />Last season
        </RouterLink>
        <RouterLink :to="{ path: '/import', query: { into: store.season.name } }" class="button small"
          ><FileUp :size="15" />Import results</RouterLink
        >
      </div>

      <TabRow v-model="tab" label="The season" :tabs="TABS">
        <template #Standings><StandingsTab /></template>
        <template #Calendar><CalendarTab /></template>
        <template #Teams><TeamsTab /></template>
        <template #Stable><StableTab /></template>
        <template #Notes
          ><div class="card"><StoryEditor :subject="{ item: id, part: '' }" /></div
        ></template>
      </TabRow>

      <RenameDialog v-if="renaming" :name="store.season.name" :rename="rename" @close="renaming = false" />
      <ResultDialog
        v-if="races.dialog?.kind === 'result'"
        :race="races.dialog.race"
        @close="races.dialog = null"
      />
      <RaceTermsDialog
        v-if="races.dialog?.kind === 'terms'"
        :race="races.dialog.race"
        @close="races.dialog = null"
      />
      <ModalDialog
        v-if="races.dialog?.kind === 'story'"
        :title="races.dialog.race.name"
        :width="680"
        @close="races.dialog = null"
      >
        <StoryEditor
          :subject="{ item: id, part: racePart(races.dialog.race.id) }"
          @changed="store.refresh()"
        />
      </ModalDialog>
    </template>
  </PageFrame>
</template>
