<script setup lang="ts">
import { computed } from 'vue';
import type { Draft } from '@shared/sandbox/draft';
import { draftPicture } from '@shared/sandbox/pictures';
import CanvasPicture from '../../ui/CanvasPicture.vue';

const props = defineProps<{ draft: Pick<Draft, 'rules' | 'setup'> }>();
const picture = computed(() => {
  const { draft } = props;
  return () => draftPicture(draft);
});
</script>

<template>
  <CanvasPicture :picture />
</template>
