<script setup lang="ts">
import type { Chart } from '@shared/campaign/chart';

/** A map as large as the window allows, and a panel beside it. */
defineProps<{ chart: Chart }>();
</script>

<template>
  <div class="war panes" :style="{ '--shape': chart.width / chart.height }"><slot /></div>
</template>

<style scoped>
.war {
  --height: max(440px, 100vh - 180px);
  justify-content: center;
  height: var(--height);
  margin-bottom: -20px;
  grid-template-columns: minmax(0, calc(var(--height) * var(--shape))) clamp(400px, 34vw, 520px);
}
</style>
