<script setup lang="ts">
import { purseInWords, rulesInWords } from '../race-words';
import { useSeason } from '../season-store';

const MOST_SHOWN = 8;

const store = useSeason();
</script>

<template>
  <section class="card stack gap-6" aria-label="The races to come">
    <h2>The races to come</h2>
    <p v-for="(race, at) in store.season.races.slice(0, MOST_SHOWN)" :key="race.id" class="row">
      <span class="soft figure">{{ at + 1 }}</span>
      <strong class="name">{{ race.name }}</strong>
      <span class="soft small grow clip">{{ rulesInWords(store.season, race).join(', ') }}</span>
      <span v-if="!store.season.lowPoint" class="soft small figure">{{ purseInWords(race) }}</span>
    </p>
    <p v-if="store.season.races.length > MOST_SHOWN" class="soft small">
      There are {{ store.season.races.length - MOST_SHOWN }} more in the calendar.
    </p>
  </section>
</template>

<style scoped>
.name {
  max-width: 50%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
