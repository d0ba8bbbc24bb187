<script setup lang="ts">
import type { Draft } from './drafts';
import MeleeOdds from './MeleeOdds.vue';

defineProps<{ draft: Draft }>();
</script>

<template>
  <div class="draft" role="status" aria-label="Planned order">
    <strong v-if="draft.title" class="figure">{{ draft.title }}</strong>
    <template v-for="({ title, forecast }, index) in draft.charges" :key="index">
      <span>{{ title }}</span>
      <MeleeOdds :forecast="forecast" />
      <span v-if="draft.charges.length === 1" class="note figure">
        Average losses: {{ forecast.enemyLosses.toFixed(1) }} theirs, {{ forecast.losses.toFixed(1) }} yours.
      </span>
    </template>
    <span v-for="note in draft.notes" :key="note" class="note">{{ note }}</span>
    <span v-if="draft.problem" class="why">{{ draft.problem }}</span>
  </div>
</template>

<style scoped>
.draft {
  display: grid;
  gap: 2px;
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
