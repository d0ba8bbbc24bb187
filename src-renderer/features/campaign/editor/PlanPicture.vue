<script setup lang="ts">
import { computed } from 'vue';
import { planPicture } from '@shared/campaign/pictures/map-plan';
import type { Plan } from '@shared/campaign/plan/plan';
import { box } from '@shared/scene/shapes';
import { useDrawingTurn } from '../../../ui/drawing-queue';
import ScenePicture from '../../../ui/ScenePicture.vue';

const { plan } = defineProps<{ plan: Plan }>();
const hasTurn = useDrawingTurn();
const picture = computed(() =>
  hasTurn.value ? planPicture(plan) : { shapes: [], bounds: box(0, 0, plan.chart.width, plan.chart.height) },
);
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
