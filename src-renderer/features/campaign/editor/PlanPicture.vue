<script setup lang="ts">
import { computed } from 'vue';
import type { Plan } from '@shared/campaign/plan/plan';
import { planPicture } from '@shared/scene/campaign/map-plan';
import ScenePicture from '../../../ui/ScenePicture.vue';

const { plan } = defineProps<{ plan: Plan }>();
const picture = computed(() => planPicture(plan));
</script>

<template>
  <ScenePicture
    :picture
    :label="`Map: ${plan.chart.title}`"
    :style="{
      aspectRatio: plan.chart.width / plan.chart.height,
      background: plan.picture ? `url(/pictures/${plan.picture}) 0 0 / 100% 100%` : undefined,
    }"
  />
</template>
