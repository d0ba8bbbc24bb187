<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '@shared/core/words';
import { asPoints, meritsOf, scaleOf } from '@shared/season/scoring';
import { teamOf, type CalendarRace } from '@shared/season/season';
import { signedDenarii } from '@shared/season/standings';
import SideBadge from '../../ui/SideBadge.vue';
import PlaceMark from './PlaceMark.vue';
import { useRaceActions } from './race-actions';
import { sourceInWords } from './race-words';
import { useSeason } from './season-store';

const { race } = defineProps<{ race: CalendarRace }>();

const MOST_SHOWN = 6;

const store = useSeason();
const races = useRaceActions();
const points = computed(() =>
  meritsOf(scaleOf(store.season), race, race.results).map((merit) => asPoints(store.season, merit)),
);
const injuries = computed(() =>
  race.results.flatMap(({ driver, injury }) => {
    const name = store.season.members.find(({ id }) => id === driver)?.name;
    return name && injury > 0 ? [`${name} is hurt, and misses ${counted(injury, 'race')}.`] : [];
  }),
);
</script>

<template>
  <section class="card stack compact" aria-label="Last race">
    <div>
      <span class="eyebrow">Last race, {{ sourceInWords(race) }}</span>
      <h3>{{ race.name }}</h3>
    </div>
    <ol>
      <li v-for="(result, at) in race.results.slice(0, MOST_SHOWN)" :key="result.team" class="row">
        <PlaceMark :result />
        <SideBadge :side="teamOf(store.season, result.team)" :size="18" />
        <span class="grow clip">{{ teamOf(store.season, result.team).name }}</span>
        <span v-if="points[at]" class="figure soft">{{ signedDenarii(points[at] ?? 0) }}</span>
      </li>
    </ol>
    <p v-for="injury in injuries" :key="injury" class="small soft">{{ injury }}</p>
    <div class="row small gap-16">
      <button v-if="race.matchId !== null" type="button" class="link" @click="races.watch(race)">
        Watch the replay
      </button>
      <button v-if="race.heats" type="button" class="link" @click="races.show('heats', race)">Heats</button>
      <button type="button" class="link" @click="races.show('result', race)">Correct</button>
      <button type="button" class="link" @click="races.show('story', race)">Notes</button>
    </div>
  </section>
</template>

<style scoped>
li + li {
  margin-top: 1px;
}
</style>
