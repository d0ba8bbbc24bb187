<script setup lang="ts">
import { SEA_PEOPLES } from '@shared/campaign/content/sea-peoples';
import { newCampaign } from '@shared/campaign/founding';
import { chainSchema } from '@shared/campaign/template/chain';
import { chainMap } from '@shared/scene/campaign/chain';
import { box } from '@shared/scene/shapes';
import ScenePicture from '../../ui/ScenePicture.vue';

const chain = chainSchema.parse(SEA_PEOPLES);
const { width, height } = chain.chart;
/** The middle of the map, where its lettering is still large enough to read on a card. */
const picture = {
  ...chainMap(newCampaign(chain), chain),
  bounds: box(width * 0.03, height * 0.18, width * 0.83, height * 0.74),
};
</script>

<template>
  <ScenePicture :picture="picture" cover />
</template>
