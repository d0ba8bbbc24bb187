<script setup lang="ts">
import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue';
import { computed, useTemplateRef, watchEffect } from 'vue';
import type { Chart, Spot } from '@shared/campaign/chart';
import { enlargementAt } from '@shared/campaign/pictures/map';
import { frameShapes } from '@shared/campaign/pictures/map-country';
import { isPlain, useHotkeys } from '../../../ui/hotkeys';
import { useChartCamera, type ChartView } from './chart-camera';
import ChartLayer from './ChartLayer.vue';

/**
 * A chart as large as its box allows, which can be zoomed and panned. What is in the default slot moves with it, and is
 * placed with `pinned`. What is in `over` stays on the frame.
 */
const { chart, picture } = defineProps<{ chart: Chart; picture: string | null }>();
/** How much larger than usual names must be drawn to be read. */
const enlarged = defineModel<number>('enlarged', { default: 1 });
defineSlots<{ default(): unknown; over?(props: { view: ChartView }): unknown }>();

const PANS: Record<string, Spot> = { w: [0, -0.2], a: [-0.2, 0], s: [0, 0.2], d: [0.2, 0] };
const ZOOMS = [
  { label: 'Zoom in', keys: ['+', '='], icon: ZoomIn, factor: 1.5 },
  { label: 'Zoom out', keys: ['-'], icon: ZoomOut, factor: 1 / 1.5 },
  { label: 'Show the whole map', keys: ['0'], icon: Maximize, factor: 0 },
];

const { view, drawnZoom, mostZoom, scale, zoomBy, panBy } = useChartCamera(
  useTemplateRef('sheet'),
  () => chart,
);
const frame = computed(() => frameShapes(chart));
const backdrop = computed(() => {
  const { x, y, zoom } = view.value;
  const along = (share: number): string => `${(100 * share) / (1 - 1 / zoom || 1)}%`;
  const size = `${100 * zoom}%`;
  return picture ? `url(/pictures/${picture}) ${along(x)} ${along(y)} / ${size} ${size}` : undefined;
});
/** By whole pixels, or the lettering would blur. */
const shift = (share: number): string => `round(${-100 * share}%, 1px)`;
const leaf = computed(() => {
  const [{ x, y, zoom }, size] = [view.value, `${100 * drawnZoom.value}%`];
  return {
    width: size,
    height: size,
    transform: `scale(${zoom / drawnZoom.value}) translate(${shift(x)}, ${shift(y)})`,
  };
});

watchEffect(() => (enlarged.value = enlargementAt(scale.value)));
useHotkeys((event) => {
  const [pan, zoom] = [PANS[event.key], ZOOMS.find(({ keys }) => keys.includes(event.key))];
  if (!isPlain(event)) return false;
  if (pan) panBy(...pan);
  if (zoom) zoomBy(zoom.factor);
  return Boolean(pan ?? zoom);
});
</script>

<template>
  <div class="desk">
    <div
      ref="sheet"
      class="sheet"
      :class="{ zoomed: view.zoom > 1 }"
      role="group"
      :aria-label="`Map: ${chart.title}`"
      :style="{ '--across': chart.width, '--down': chart.height, background: backdrop }"
    >
      <div class="leaf" :style="leaf"><slot /></div>
      <ChartLayer :chart :shapes="frame" />
      <div class="zooms" role="toolbar" aria-label="Zoom">
        <IconButton
          v-for="{ label, keys, icon, factor } in ZOOMS"
          :key="label"
          :icon
          :label
          :title="`${label} (${keys[0]})`"
          :disabled="factor > 1 ? view.zoom >= mostZoom : view.zoom === 1"
          @click="zoomBy(factor)"
        />
      </div>
      <slot name="over" :view />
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
  position: relative;
  width: min(100cqw, 100cqh * var(--across) / var(--down));
  aspect-ratio: var(--across) / var(--down);
  overflow: clip;
  border-radius: 5px;
  box-shadow: var(--shadow);
  user-select: none;
}
.zoomed {
  cursor: grab;
  touch-action: none;
}
.leaf {
  position: absolute;
  transform-origin: 0 0;
  will-change: transform;
}
.zooms {
  position: absolute;
  bottom: 0;
  left: 50%;
  display: flex;
  translate: -50%;
  border: 1px solid var(--line);
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--raised);
}
.zooms > * {
  height: 24px;
  min-height: 0;
}
</style>
