<script setup lang="ts">
import { computed } from 'vue';
import { chainMap } from '@shared/campaign/pictures/chain';
import type { Campaign } from '@shared/campaign/record/campaign';
import type { Chain } from '@shared/campaign/template/chain';
import ScenePicture from '../../ui/ScenePicture.vue';

const { campaign, chain } = defineProps<{ campaign: Campaign; chain: Chain }>();
const picture = computed(() => chainMap(campaign, chain));
</script>

<template>
  <ScenePicture
    class="map"
    :picture
    :label="`Map: ${chain.chart.title}`"
    :style="{
      aspectRatio: picture.bounds.width / picture.bounds.height,
      backgroundImage: chain.picture ? `url(/pictures/${chain.picture})` : undefined,
    }"
  />
</template>

<style scoped>
.map {
  overflow: hidden;
  border-radius: 5px;
  background-size: 100% 100%;
  box-shadow: var(--shadow);
}
</style>
