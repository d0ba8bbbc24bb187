<script setup lang="ts">
import { ChevronLeft, FileUp, Image, SlidersHorizontal } from '@lucide/vue';
import { onBeforeUnmount, ref } from 'vue';
import { within } from '@shared/core/words';
import { racePart } from '@shared/season/season';
import ItemHeading from '../../../items/ItemHeading.vue';
import { pathOf } from '../../../items/items';
import NotesDialog from '../../../items/NotesDialog.vue';
import OpenedItem from '../../../items/OpenedItem.vue';
import StoryEditor from '../../../items/StoryEditor.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import PageFrame from '../../../ui/PageFrame.vue';
import TabRow from '../../../ui/TabRow.vue';
import BoutResultDialog from '../bouts/BoutResultDialog.vue';
import FightersTab from '../bouts/FightersTab.vue';
import LeagueDays from '../bouts/LeagueDays.vue';
import CalendarTab from '../CalendarTab.vue';
import HeatList from '../HeatList.vue';
import { useRaceActions } from '../race-actions';
import RaceTermsDialog from '../RaceTermsDialog.vue';
import RegulationsDialog from '../RegulationsDialog.vue';
import ResultDialog from '../ResultDialog.vue';
import { useSeason } from '../season-store';
import StableTab from '../StableTab.vue';
import StandingsPictureDialog from '../StandingsPictureDialog.vue';
import EventsTab from '../storyline/EventsTab.vue';
import WagerDialog from '../storyline/WagerDialog.vue';
import TeamsTab from '../TeamsTab.vue';
import StandingsTab from './StandingsTab.vue';

defineProps<{ id: number }>();

const TABS = {
  races: ['Standings', 'Calendar', 'Teams', 'Stable', 'Events', 'Notes'],
  league: ['Standings', 'Bouts', 'Fighters', 'Notes'],
  knockout: ['Standings', 'Fighters', 'Notes'],
};

const store = useSeason();
const races = useRaceActions();

const tab = ref('Standings');
const dialog = ref<'regulations' | 'picture' | null>(null);

onBeforeUnmount(() => {
  store.stop();
  races.dialog = null;
});
</script>

<template>
  <OpenedItem :open="() => store.open(id)">
    <PageFrame
      v-if="store.stored"
      :width="store.season.races.length > 12 && !store.season.games ? 1900 : 1400"
    >
      <ItemHeading :item="store.stored.item" @renamed="store.refresh()"
        ><span
          v-if="!store.season.official && !store.season.games"
          class="chip"
          title="This can be changed under Notes"
          >not in the hall of fame</span
        >
        <AppButton
          v-if="store.stored.previous"
          :to="pathOf(store.stored.previous)"
          quiet
          small
          :icon="ChevronLeft"
        >
          Last season
        </AppButton>
        <AppButton v-if="!store.season.games" small :icon="SlidersHorizontal" @click="dialog = 'regulations'"
          >Scoring</AppButton
        >
        <AppButton
          small
          :icon="Image"
          title="The standings as a picture, for a chat"
          @click="dialog = 'picture'"
          >Picture</AppButton
        >
        <AppButton
          v-if="!store.season.games"
          :to="{ path: '/import', query: { into: store.stored?.item.id } }"
          small
          :icon="FileUp"
        >
          Import results
        </AppButton></ItemHeading
      >

      <TabRow v-model="tab" label="The season" :tabs="TABS[store.season.games?.format ?? 'races']">
        <template #Standings><StandingsTab @shop="tab = 'Stable'" /></template>
        <template #Calendar><CalendarTab /></template>
        <template #Bouts><LeagueDays /></template>
        <template #Fighters><FightersTab /></template>
        <template #Teams><TeamsTab /></template>
        <template #Stable><StableTab /></template>
        <template #Events><EventsTab /></template>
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

      <RegulationsDialog v-if="dialog === 'regulations'" @close="dialog = null" />
      <StandingsPictureDialog v-if="dialog === 'picture'" :id @close="dialog = null" />
      <template v-if="races.dialog?.kind === 'result'">
        <BoutResultDialog
          v-if="races.dialog.race.tie"
          :race="races.dialog.race"
          @close="races.dialog = null"
        />
        <ResultDialog
          v-else
          :race="races.dialog.race"
          :heat="races.dialog.heat"
          @close="races.dialog = null"
        />
      </template>
      <ModalDialog
        v-if="races.dialog?.kind === 'heats'"
        :title="`The heats of ${within(races.dialog.race.name)}`"
        :width="760"
        @close="races.dialog = null"
      >
        <HeatList :race="races.dialog.race" />
      </ModalDialog>
      <WagerDialog
        v-if="races.dialog?.kind === 'wager'"
        :race="races.dialog.race"
        @close="races.dialog = null"
      />
      <RaceTermsDialog
        v-if="races.dialog?.kind === 'terms'"
        :race="races.dialog.race"
        @close="races.dialog = null"
      />
      <NotesDialog
        v-if="races.dialog?.kind === 'story'"
        :title="races.dialog.race.name"
        :subject="{ item: id, part: racePart(races.dialog.race.id) }"
        @close="races.dialog = null"
        @changed="store.refresh()"
      /> </PageFrame
  ></OpenedItem>
</template>
