<script setup lang="ts">
import { computed } from 'vue';
import type { Picture } from '@shared/scene/shapes';
import { toSvg } from '@shared/scene/svg';

const props = defineProps<{ picture: Picture; label?: string; cover?: boolean }>();

const svg = computed(() => {
  const fit = props.cover ? 'xMidYMid slice' : 'xMidYMid';
  return toSvg(props.picture.shapes, props.picture.bounds).replace(
    '<svg ',
    `<svg aria-hidden="true" preserveAspectRatio="${fit}" `,
  );
});
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -- toSvg escapes every string -->
  <span class="picture" :role="label && 'img'" :aria-label="label" :aria-hidden="!label" v-html="svg" />
</template>

<style scoped>
.picture {
  display: block;
  flex: none;
}
.picture :deep(svg) {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
