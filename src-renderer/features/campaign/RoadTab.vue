<script setup lang="ts">
import { computed } from 'vue';
import { endingOf, frontOf } from '@shared/campaign/campaign';
import AftermathPage from './AftermathPage.vue';
import BriefingCard from './BriefingCard.vue';
import { useCampaign } from './campaign-store';
import CampaignMap from './CampaignMap.vue';
import EndingCard from './EndingCard.vue';

defineEmits<{ read: [] }>();

const store = useCampaign();
const front = computed(() => frontOf(store.campaign));
const ending = computed(() => endingOf(store.campaign));
</script>

<template>
  <AftermathPage v-if="front?.battle?.result" :battle="front.battle" />
  <div v-else class="road">
    <CampaignMap :campaign="store.campaign" class="map" />
    <BriefingCard v-if="front" :key="front.number" :front="front" />
    <EndingCard v-else-if="ending" :ending="ending" @read="$emit('read')" />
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
