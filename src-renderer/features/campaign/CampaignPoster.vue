<script setup lang="ts">
import { newCampaign } from '@shared/campaign/founding';
import { FIRST_TEMPLATE, templateOf } from '@shared/campaign/templates';
import { campaignMap } from '@shared/scene/campaign/map';
import { box } from '@shared/scene/shapes';
import ScenePicture from '../../ui/ScenePicture.vue';

const chain = templateOf(FIRST_TEMPLATE);
const { width, height } = chain.chart;
/** The middle of the map, where its lettering is still large enough to read on a card. */
const picture = {
  ...campaignMap(newCampaign(chain, chain.name)),
  bounds: box(width * 0.03, height * 0.18, width * 0.83, height * 0.74),
};
</script>

<template>
  <ScenePicture :picture="picture" cover />
</template>
