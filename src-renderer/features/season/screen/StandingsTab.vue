<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { within } from '@shared/core/words';
import { heatsOf } from '@shared/season/heats';
import { hasBegun, isRun } from '@shared/season/season';
import { storySoFar } from '@shared/season/storyline/story-so-far';
import { ask } from '../../../client/ask';
import { useLatest } from '../../../ui/latest';
import BoutBracket from '../bouts/BoutBracket.vue';
import GamesTable from '../bouts/GamesTable.vue';
import LastBoutCard from '../bouts/LastBoutCard.vue';
import FactionTable from '../FactionTable.vue';
import HeatList from '../HeatList.vue';
import { GRID_NAMES } from '../regulations';
import LastRaceCard from '../LastRaceCard.vue';
import { useSeason } from '../season-store';
import StandingsTable from '../StandingsTable.vue';
import CalendarCard from '../storyline/CalendarCard.vue';
import DriversCard from '../storyline/DriversCard.vue';
import EventChoiceCard from '../storyline/EventChoiceCard.vue';
import StorySoFar from '../storyline/StorySoFar.vue';
import TitleRace from '../TitleRace.vue';
import ChampionCard from './ChampionCard.vue';
import NextRaceCard from './NextRaceCard.vue';

const DenariiChart = defineAsyncComponent(() => import('../DenariiChart.vue'));

defineEmits<{ shop: [] }>();

/** The report has the rest. */
const RACES_TOLD = 20;

const store = useSeason();
const lastRun = computed(() => store.season.races.findLast(isRun));
const chapters = computed(() => (store.season.games ? [] : storySoFar(store.season, RACES_TOLD)));
const incident = computed(() =>
  store.next && !hasBegun(store.next)
    ? store.next.incidents?.find(({ choice }) => choice === null)
    : undefined,
);
const draw = computed(() => {
  const { next, season } = store;
  if (!next || next.tie) return '';
  const grid =
    season.grid && `grid ${GRID_NAMES[season.grid].toLowerCase().replace(/^reversed/, 'by reversed')}`;
  if (heatsOf(season, next).length > 0) return `The heats of ${within(next.name)}`;
  return grid ? `The ${grid}` : '';
});
const { answer: chances, stale } = useLatest(
  () => (store.next ? store.stored?.item.revision : undefined),
  () => (store.next && store.stored ? ask('season.chances', { id: store.stored.item.id }) : null),
);
</script>

<template>
  <div class="columns">
    <div class="stack">
      <BoutBracket v-if="store.season.games?.format === 'knockout'" />
      <section class="card standings" aria-label="Standings">
        <GamesTable v-if="store.season.games" :chances="stale ? null : chances" />
        <StandingsTable v-else :season="store.season" :table="store.table" :chances :stale editable />
      </section>
      <section
        v-if="draw && store.next"
        class="card stack compact"
        :class="{ urgent: store.next.heats || !lastRun }"
        aria-label="The draw"
      >
        <h2>{{ draw }}</h2>
        <HeatList :race="store.next" />
      </section>
      <div v-if="!store.season.games" class="pairs gap-12">
        <EventChoiceCard v-if="incident && store.next" :key="incident.team" :race="store.next" :incident />
        <StorySoFar v-else-if="chapters.length > 0" :chapters />
        <DenariiChart v-if="lastRun" />
        <template v-else-if="store.next">
          <DriversCard v-if="store.season.storyline && store.season.stable" />
          <section v-else class="card stack gap-6">
            <h2>The gates are ready</h2>
            <p class="soft">
              Drive the first race on screen, let the computer run it, or race your miniatures and type in the
              result. One season can mix all three.
            </p>
          </section>
          <CalendarCard />
        </template>
      </div>
      <TitleRace />
    </div>
    <div class="stack">
      <NextRaceCard v-if="store.next" :race="store.next" @shop="$emit('shop')" />
      <ChampionCard v-else />
      <!-- An event takes the story's place beside the chart, so that all stay on one screen. -->
      <StorySoFar v-if="incident && chapters.length > 0" :chapters />
      <FactionTable :season="store.season" />
      <LastBoutCard v-if="lastRun?.tie" />
      <LastRaceCard v-else-if="lastRun" :race="lastRun" />
    </div>
  </div>
</template>

<style scoped>
.urgent {
  order: -1;
}
.pairs {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.pairs > :last-child:nth-child(odd) {
  grid-column: span 2;
}
.standings {
  padding: 6px 12px;
}
</style>
