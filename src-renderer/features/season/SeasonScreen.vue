<script setup lang="ts">
import { ChevronLeft, CircleAlert, FileUp } from '@lucide/vue';
import { onBeforeUnmount, ref } from 'vue';
import { racePart } from '@shared/season/season';
import ItemHeading from '../../items/ItemHeading.vue';
import { pathOf } from '../../items/items';
import StoryEditor from '../../items/StoryEditor.vue';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import PageFrame from '../../ui/PageFrame.vue';
import TabRow from '../../ui/TabRow.vue';
import CalendarTab from './CalendarTab.vue';
import BoutResultDialog from './games/BoutResultDialog.vue';
import FightersTab from './games/FightersTab.vue';
import LeagueDays from './games/LeagueDays.vue';
import { useRaceActions } from './race-actions';
import RaceTermsDialog from './RaceTermsDialog.vue';
import ResultDialog from './ResultDialog.vue';
import { useSeason } from './season-store';
import StableTab from './StableTab.vue';
import StandingsTab from './StandingsTab.vue';
import TeamsTab from './TeamsTab.vue';

const props = defineProps<{ id: number }>();

const TABS = {
  races: ['Standings', 'Calendar', 'Teams', 'Stable', 'Notes'],
  league: ['Standings', 'Bouts', 'Fighters', 'Notes'],
  knockout: ['Standings', 'Fighters', 'Notes'],
};

const store = useSeason();
const races = useRaceActions();
const { attempt, problem } = useAttempt();
const tab = ref('Standings');
const ready = ref(false);

void attempt(() => store.open(props.id)).then((opened) => (ready.value = opened));
onBeforeUnmount(() => {
  store.stop();
  races.dialog = null;
});
</script>

<template>
  <PageFrame :width="store.season.races.length > 12 && !store.season.games ? 1900 : 1400">
    <EmptyState v-if="problem" :icon="CircleAlert" title="This season cannot be opened" :text="problem" />
    <template v-else-if="ready && store.stored">
      <ItemHeading :item="store.stored.item" @renamed="store.refresh()"
        ><span
          v-if="!store.season.official && !store.season.games"
          class="chip"
          title="This can be changed under Notes"
          >not in the hall of fame</span
        >
        <RouterLink
          v-if="store.stored.previous"
          :to="pathOf(store.stored.previous)"
          class="button quiet small"
        >
          <ChevronLeft :size="16" />Last season
        </RouterLink>
        <RouterLink
          v-if="!store.season.games"
          :to="{ path: '/import', query: { into: store.stored?.item.id } }"
          class="button small"
          ><FileUp :size="15" />Import results</RouterLink
        ></ItemHeading
      >

      <TabRow v-model="tab" label="The season" :tabs="TABS[store.season.games?.format ?? 'races']">
        <template #Standings><StandingsTab /></template>
        <template #Calendar><CalendarTab /></template>
        <template #Bouts><LeagueDays /></template>
        <template #Fighters><FightersTab /></template>
        <template #Teams><TeamsTab /></template>
        <template #Stable><StableTab /></template>
        <template #Notes
          ><div class="card stack">
            <StoryEditor :subject="{ item: id, part: '' }" />
            <label v-if="!store.season.games" class="row">
              <input
                type="checkbox"
                :checked="store.season.official"
                @change="store.change({ type: 'setOfficial', on: !store.season.official })"
              />
              This season counts in the hall of fame
            </label>
          </div></template
        >
      </TabRow>

      <component
        :is="races.dialog.race.tie ? BoutResultDialog : ResultDialog"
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
