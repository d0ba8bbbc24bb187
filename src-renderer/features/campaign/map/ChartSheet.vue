<script setup lang="ts">
import type { Chart } from '@shared/campaign/chart';
import type { Shape } from '@shared/scene/shapes';
import ChartLayer from './ChartLayer.vue';

/** A chart as large as its box allows. The slot lies over it, and is placed with `pinned`. */
defineProps<{ chart: Chart; picture: string | null; land: readonly Shape[] }>();
</script>

<template>
  <div class="desk">
    <div
      class="sheet"
      role="group"
      :aria-label="`Map: ${chart.title}`"
      :style="{
        '--shape': chart.width / chart.height,
        '--across': chart.width,
        backgroundImage: picture ? `url(/pictures/${picture})` : undefined,
      }"
    >
      <ChartLayer :chart :shapes="land" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  place-items: center;
  container-type: size;
}
.sheet {
  --width: min(100cqw, 100cqh * var(--shape));
  /* One unit of the chart. */
  --unit: calc(var(--width) / var(--across));
  position: relative;
  width: var(--width);
  aspect-ratio: var(--shape);
  overflow: clip;
  border-radius: 5px;
  background-size: 100% 100%;
  box-shadow: var(--shadow);
  user-select: none;
}
</style>
