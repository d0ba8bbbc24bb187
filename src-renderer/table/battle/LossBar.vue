<script setup lang="ts">
import type { Side } from '@shared/core/side';
import SideBadge from '../../ui/SideBadge.vue';

defineProps<{ side: Side; lost: number; breaksAt: number }>();

/** An army of more than this is a plain bar, and not a row of pips. */
const MOST_PIPS = 24;
</script>

<template>
  <div class="army">
    <SideBadge :side :size="26" class="badge" />
    <strong class="clip">{{ side.name }}</strong>
    <span class="soft small figure"><slot /></span>
    <span
      class="bar"
      role="meter"
      :aria-label="`Losses of ${side.name}`"
      aria-valuemin="0"
      :aria-valuemax="breaksAt"
      :aria-valuenow="Math.min(lost, breaksAt)"
    >
      <template v-if="breaksAt <= MOST_PIPS">
        <span
          v-for="n in breaksAt"
          :key="n"
          :style="n <= breaksAt - lost ? { background: side.colour } : null"
        />
      </template>
      <template v-else>
        <span :style="{ flex: Math.max(0, breaksAt - lost), background: side.colour }" />
        <span :style="{ flex: lost }" />
      </template>
    </span>
  </div>
</template>

<style scoped>
.army {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 1px 8px;
}
.badge {
  grid-row: span 2;
  align-self: center;
}
.bar {
  display: flex;
  grid-column: 2 / -1;
  gap: 2px;
  height: 7px;
}
.bar span {
  flex: 1;
  border-radius: 2px;
  background: var(--line);
  transition:
    background 0.4s,
    flex 0.4s;
}
</style>
