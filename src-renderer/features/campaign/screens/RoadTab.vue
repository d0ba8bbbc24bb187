<script setup lang="ts">
import type { Chain } from '@shared/campaign/template/chain';
import BriefingCard from '../battle/BriefingCard.vue';
import { useCampaign } from '../campaign-store';
import ChainMap from '../ChainMap.vue';
import EndingCard from '../EndingCard.vue';

defineProps<{ chain: Chain }>();

const store = useCampaign();
</script>

<template>
  <div class="road">
    <ChainMap :campaign="store.campaign" :chain class="map" />
    <BriefingCard v-if="store.front" :front="store.front" />
    <EndingCard v-else-if="store.campaign.course.ending" :ending="store.campaign.course.ending" />
  </div>
</template>

<style scoped>
.road {
  display: grid;
  grid-template-columns: minmax(0, 1.55fr) minmax(420px, 1fr);
  gap: 20px;
}
.map {
  align-self: start;
}
</style>
