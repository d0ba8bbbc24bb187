<script setup lang="ts">
import { computed } from 'vue';
import { dieShape } from '@shared/scene/dice';
import { box, type Picture } from '@shared/scene/shapes';
import ScenePicture from './ScenePicture.vue';

const { face, size = 20 } = defineProps<{ face: number; size?: number; faint?: boolean }>();

const picture = computed<Picture>(() => ({ shapes: [dieShape(face)], bounds: box(-1.1, -1.1, 2.35, 2.35) }));
</script>

<template>
  <ScenePicture
    :picture="picture"
    :label="`a die showing ${face}`"
    :style="{ width: `${size}px`, height: `${size}px`, opacity: faint ? 0.45 : 1 }"
  />
</template>
