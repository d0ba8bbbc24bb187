<script setup lang="ts">
import { useLengths } from '../match/lengths';
import OddsBar from './OddsBar.vue';
import type { OrderPreview } from './order-preview';

defineProps<{ draft: OrderPreview }>();

const inUserUnit = useLengths();
</script>

<template>
  <div class="draft stack gap-2" role="status" aria-label="Planned order">
    <strong v-if="draft.title" class="figure">{{ inUserUnit(draft.title) }}</strong>
    <template v-for="(forecast, index) in draft.forecasts" :key="index">
      <span>{{ forecast.title }}</span>
      <OddsBar :forecast />
      <span v-if="forecast.note && draft.forecasts.length === 1" class="note figure">{{
        forecast.note
      }}</span>
    </template>
    <span v-for="note in draft.notes" :key="note" class="note">{{ inUserUnit(note) }}</span>
    <span v-if="draft.problem" class="why">{{ inUserUnit(draft.problem) }}</span>
  </div>
</template>

<style scoped>
.draft {
  line-height: 1.3;
}
.note {
  color: var(--on-wood-soft);
  font-size: 12px;
}
.why {
  color: #ffb49f;
}
</style>
