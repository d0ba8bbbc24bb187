<script setup lang="ts">
import { computed } from 'vue';
import type { Chart } from '@shared/campaign/chart';
import { boundsOf } from '@shared/campaign/pictures/map';
import type { Shape } from '@shared/scene/shapes';
import ScenePicture from '../../../ui/ScenePicture.vue';
import { steady } from './steady';

const { chart, shapes } = defineProps<{ chart: Chart; shapes: readonly Shape[] }>();
const bounds = steady(() => boundsOf({ chart }));
const picture = computed(() => ({ shapes, bounds: bounds.value }));
</script>

<template>
  <ScenePicture class="layer" :picture />
</template>

<style scoped>
/* Each layer is painted apart, so that moving an arrow does not repaint the country. */
.layer {
  position: absolute;
  inset: 0;
  will-change: transform;
  pointer-events: none;
}
</style>
