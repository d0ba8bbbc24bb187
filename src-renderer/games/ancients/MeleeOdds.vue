<script setup lang="ts">
import { percent } from '@shared/core/words';
import type { MeleeForecast } from '@shared/rules/ancients';

defineProps<{ forecast: MeleeForecast }>();

const RESULTS = [
  { result: 'win', label: 'Win', colour: '#5cb574' },
  { result: 'draw', label: 'Draw', colour: '#a89a82' },
  { result: 'lose', label: 'Lose', colour: '#e0664f' },
] as const;
</script>

<template>
  <div class="odds small figure">
    <div class="bar">
      <span
        v-for="{ result, colour } in RESULTS"
        :key="result"
        :style="{ flex: forecast[result], background: colour }"
      />
    </div>
    <div class="shares">
      <span v-for="{ result, label } in RESULTS" :key="result">
        {{ label }} <strong>{{ percent(forecast[result]) }}</strong>
      </span>
    </div>
    <span v-if="!forecast.exact">Sampled, ±3%</span>
  </div>
</template>

<style scoped>
.odds {
  min-width: 200px;
  margin-top: 2px;
}
.bar {
  display: flex;
  height: 6px;
  margin-bottom: 2px;
  overflow: hidden;
  border-radius: 3px;
}
.shares {
  display: flex;
  justify-content: space-between;
}
</style>
