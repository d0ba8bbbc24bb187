<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import type { Spot } from '@shared/campaign/chart';
import { landShapes, sceneryShapes } from '@shared/campaign/pictures/map-country';
import { planHoldings, planNames, planShapes, strokeShapes } from '@shared/campaign/pictures/map-plan';
import type { Site } from '@shared/campaign/plan/chart-edits';
import { sentenceCase } from '@shared/core/words';
import { box } from '@shared/scene/shapes';
import { finishTyping } from '../../../ui/focus';
import { pinned, PLACE_BOX } from '../map/chart-positions';
import ChartLayer from '../map/ChartLayer.vue';
import ChartSheet from '../map/ChartSheet.vue';
import { steady } from '../map/steady';
import LetteringDialog from './LetteringDialog.vue';
import { usePlanEditor } from './plan-editor';
import { useSketching } from './sketching';

const BATTLE_BOX = box(-25, -25, 50, 50);
const LABEL_BOX = box(-64, -22, 128, 44);

const { plan, tool, chosen } = usePlanEditor();
const { shown, handles, stroke, writing, down, move, up, press, key } = useSketching();
const paper = useTemplateRef('paper');
const enlarged = ref(1);
const country = steady(
  () => plan.value,
  (it) => [
    it.chart,
    it.picture,
    it.shape === 'map' && [it.places, it.roads, it.powers.map(({ side, capital }) => [side, capital])],
  ],
);
const layers = [
  ...[landShapes, planHoldings, sceneryShapes, planNames].map((draw) => computed(() => draw(country.value))),
  computed(() => planShapes(shown.value, chosen.value, enlarged.value)),
  computed(() => strokeShapes(stroke.value)),
];
const painting = computed(() => !['move', 'place', 'road', 'crossing', 'lettering'].includes(tool.value));
const handleBox = computed(() =>
  tool.value === 'lettering' ? LABEL_BOX : plan.value.shape === 'map' ? PLACE_BOX : BATTLE_BOX,
);

function spotOf({ clientX, clientY }: PointerEvent): Spot {
  const { left = 0, top = 0, width = 1 } = paper.value?.getBoundingClientRect() ?? {};
  const scale = plan.value.chart.width / width;
  return [Math.round((clientX - left) * scale), Math.round((clientY - top) * scale)];
}

function grab(event: PointerEvent, site?: Site): void {
  if (event.button !== 0) return;
  // Any other drag is left to pan the sheet.
  if (!['move', 'road', 'crossing'].includes(tool.value)) event.stopPropagation();
  // A field hands over what was typed in it before another place takes the panel.
  finishTyping();
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  down(spotOf(event), site);
}
</script>

<template>
  <ChartSheet v-model:enlarged="enlarged" :chart="plan.chart" :picture="plan.picture">
    <ChartLayer v-for="(layer, depth) in layers" :key="depth" :chart="plan.chart" :shapes="layer.value" />
    <div
      ref="paper"
      class="paper fills-parent"
      :class="[tool, { painting }]"
      @pointerdown="grab"
      @pointermove="move(spotOf($event))"
      @pointerup.left="up"
      @pointercancel="up"
    >
      <button
        v-for="site in handles"
        :key="site.id"
        type="button"
        :style="pinned(site.at, handleBox)"
        :aria-label="sentenceCase(site.name)"
        :aria-pressed="site.id === chosen"
        @pointerdown.left.stop="grab($event, site)"
        @click="press(site)"
        @keydown="key(site, $event)"
      />
    </div>
    <LetteringDialog v-if="writing" v-bind="writing" @close="writing = null" />
  </ChartSheet>
</template>

<style scoped>
.paper {
  touch-action: none;
}
.painting,
.place {
  cursor: crosshair;
}
.painting button {
  pointer-events: none;
}
button {
  border-radius: 50%;
}
.lettering {
  cursor: text;
}
.lettering button {
  border: 1px dashed #43301c;
  border-radius: var(--radius);
}
.lettering button,
.move button {
  cursor: grab;
}
</style>
