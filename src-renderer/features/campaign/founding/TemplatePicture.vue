<script setup lang="ts">
import { computed } from 'vue';
import { newCampaign } from '@shared/campaign/founding';
import type { Template } from '@shared/campaign/template/template';
import { countryShapes } from '@shared/scene/campaign/country';
import { box } from '@shared/scene/shapes';
import ScenePicture from '../../../ui/ScenePicture.vue';
import ChainMap from '../ChainMap.vue';

/** A chain or a map as it stands before the first battle. */
const { template } = defineProps<{ template: Exclude<Template, { shape: 'open' }> }>();
const campaign = computed(() => newCampaign(template));
</script>

<template>
  <ChainMap v-if="template.shape === 'chain'" :campaign="campaign" :chain="template" />
  <ScenePicture
    v-else
    :picture="{
      shapes: countryShapes(template.chart),
      bounds: box(0, 0, template.chart.width, template.chart.height),
    }"
    :label="`Map: ${template.chart.title}`"
    :style="{ aspectRatio: template.chart.width / template.chart.height }"
  />
</template>
