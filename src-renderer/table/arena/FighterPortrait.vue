<script setup lang="ts">
import { computed } from 'vue';
import { portraitOf } from '@shared/scene/arena/figure';
import type { Look } from '@shared/scene/arena/look';
import ScenePicture from '../../ui/ScenePicture.vue';

const {
  look,
  colour,
  size = 44,
} = defineProps<{ look: Look; colour: string; size?: number; fallen?: boolean }>();
const picture = computed(() => portraitOf(look, colour));
</script>

<template>
  <ScenePicture :picture :class="{ fallen }" :style="{ width: `${size}px`, height: `${size}px` }" />
</template>

<style scoped>
.fallen {
  opacity: 0.6;
  filter: grayscale(1);
}
</style>
