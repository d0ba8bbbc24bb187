<script setup lang="ts">
import OddsBar from '../../table/battle/OddsBar.vue';
import type { OddsSummary } from '../../table/battle/order-preview';

defineProps<{ forecasts: readonly OddsSummary[] }>();
</script>

<template>
  <div v-for="forecast in forecasts" :key="forecast.title" class="forecast small stack">
    <span class="figure">{{ forecast.title }}</span>
    <OddsBar :forecast />
    <span v-if="forecast.note" class="soft figure">{{ forecast.note }}</span>
  </div>
</template>

<style scoped>
.forecast {
  gap: 0.15rem;
}
</style>
