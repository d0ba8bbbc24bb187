<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { heatsOf } from '@shared/season/heats';
import { isRun } from '@shared/season/season';
import { ask } from '../../../client/ask';
import EmptyState from '../../../ui/EmptyState.vue';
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
import TitleRace from '../TitleRace.vue';
import ChampionCard from './ChampionCard.vue';
import NextRaceCard from './NextRaceCard.vue';

const DenariiChart = defineAsyncComponent(() => import('../DenariiChart.vue'));

const store = useSeason();
const lastRun = computed(() => store.season.races.findLast(isRun));
const draw = computed(() => {
  const { next, season } = store;
  if (!next || next.tie) return '';
  const grid =
    season.grid && `grid ${GRID_NAMES[season.grid].toLowerCase().replace(/^reversed/, 'by reversed')}`;
  if (heatsOf(season, next).length > 0) return `The heats of ${next.name}`;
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
      <TitleRace />
      <DenariiChart v-if="lastRun && !store.season.games" />
      <EmptyState
        v-else-if="store.next && !store.season.games"
        :icon="Flag"
        title="The gates are ready"
        text="Drive the first race on screen, let the computer run it, or race your miniatures and type in the result. One season can mix all three."
      />
    </div>
    <div class="stack">
      <NextRaceCard v-if="store.next" :race="store.next" />
      <ChampionCard v-else />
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
.standings {
  padding: 6px 12px;
}
</style>
