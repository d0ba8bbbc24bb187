<script setup lang="ts">
import { computed } from 'vue';
import { victoryInWords } from '@shared/campaign/map/victory';
import { useCampaign } from '../campaign-store';
import { useMapOrders } from './map-orders';
import { turnNews } from './map-words';

const store = useCampaign();
const { map } = useMapOrders();
const news = computed(() => turnNews(store.campaign, store.viewer));
</script>

<template>
  <section class="stack gap-4" aria-label="News">
    <h3 class="eyebrow">News</h3>
    <template v-if="store.campaign.course.turn === 1">
      <p v-if="map.description" class="prose small">{{ map.description }}</p>
      <p class="prose small"><strong>To win:</strong> {{ victoryInWords(map) }}</p>
    </template>
    <p v-for="(line, index) in news" :key="index" class="prose small">{{ line }}</p>
    <p v-if="news.length === 0 && store.campaign.course.turn > 1" class="prose small soft">All is quiet.</p>
  </section>
</template>
