<script setup lang="ts">
import { computed } from 'vue';
import type { Campaign } from '@shared/campaign/campaign';
import { campaignSummary } from '@shared/campaign/summary';
import { campaignMap } from '@shared/scene/campaign/map';
import ScenePicture from '../../ui/ScenePicture.vue';

const { campaign } = defineProps<{ campaign: Campaign }>();
const picture = computed(() => campaignMap(campaign));
</script>

<template>
  <ScenePicture
    class="map"
    :picture="picture"
    :label="`Map: ${campaign.chain.chart.title}. ${campaignSummary(campaign)}.`"
    :style="{ aspectRatio: picture.bounds.width / picture.bounds.height }"
  />
</template>

<style scoped>
.map {
  overflow: hidden;
  border-radius: 5px;
  box-shadow: var(--shadow);
}
</style>
