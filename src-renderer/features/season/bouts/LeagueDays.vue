<script setup lang="ts">
import { computed } from 'vue';
import { useSeason } from '../season-store';
import BoutBox from './BoutBox.vue';

const store = useSeason();
const days = computed(() => [...Map.groupBy(store.season.races, ({ tie }) => tie?.round ?? 0)]);
</script>

<template>
  <div class="tiles">
    <section v-for="[day, bouts] in days" :key="day" class="card stack gap-8" :aria-label="`Day ${day + 1}`">
      <h3>Day {{ day + 1 }}</h3>
      <BoutBox v-for="race in bouts" :key="race.id" :race />
    </section>
  </div>
</template>

<style scoped>
.tiles {
  grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
}
</style>
