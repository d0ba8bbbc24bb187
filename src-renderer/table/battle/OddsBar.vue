<script setup lang="ts">
import { percent } from '@shared/core/words';
import type { OddsSummary } from './order-preview';

defineProps<{ forecast: OddsSummary }>();

const COLOURS = { good: '#5cb574', fair: '#e2b957', plain: '#a89a82', bad: '#e0664f' };
</script>

<template>
  <div class="odds small figure">
    <div class="meter">
      <span
        v-for="{ label, chance, tone } in forecast.shares"
        :key="label"
        :style="{ flex: chance, background: COLOURS[tone] }"
      />
    </div>
    <div class="shares">
      <span v-for="{ label, chance } in forecast.shares" :key="label">
        {{ label }} <strong>{{ percent(chance) }}</strong>
      </span>
    </div>
    <div v-if="forecast.withRules">{{ forecast.withRules }}</div>
    <span v-if="!forecast.exact">Sampled, ±{{ percent(forecast.margin ?? 0.03) }}</span>
  </div>
</template>

<style scoped>
.odds {
  min-width: 200px;
  margin-top: 2px;
}
.meter {
  height: 6px;
  margin-bottom: 2px;
}
.shares {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 8px;
}
</style>
