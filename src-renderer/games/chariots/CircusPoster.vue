<script lang="ts">
import type { Picture } from '@shared/scene/shapes';

/** A poster has thousands of marks, so each is worked out once. */
const POSTERS: Partial<Record<Theme, Picture>> = {};
</script>

<script setup lang="ts">
import { computed } from 'vue';
import { circusPoster, type Theme } from '@shared/scene/circus';
import ScenePicture from '../../ui/ScenePicture.vue';

const { theme = 'chariots' } = defineProps<{ theme?: Theme }>();

function posterOf(wanted: Theme): Picture {
  return (POSTERS[wanted] ??= circusPoster(wanted));
}
const picture = computed(() => posterOf(theme));
</script>

<template>
  <ScenePicture :picture="picture" cover />
</template>
