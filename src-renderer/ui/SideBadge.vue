<script setup lang="ts">
import { computed } from 'vue';
import type { Livery } from '@shared/core/side';
import { readableInk, shade } from '@shared/scene/colour';
import { emblemShape } from '@shared/scene/emblems';
import { box, circle, type Picture } from '@shared/scene/shapes';
import ScenePicture from './ScenePicture.vue';

const { side, size = 22 } = defineProps<{ side: Pick<Livery, 'colour' | 'emblem'>; size?: number }>();

const picture = computed<Picture>(() => ({
  shapes: [
    circle(0, 0, 1.42, { fill: side.colour, stroke: shade(side.colour, -0.35), strokeWidth: 0.13 }),
    emblemShape(side.emblem, readableInk(side.colour)),
  ],
  bounds: box(-1.5, -1.5, 3, 3),
}));
</script>

<template>
  <ScenePicture :picture :style="{ width: `${size}px`, height: `${size}px` }" />
</template>
