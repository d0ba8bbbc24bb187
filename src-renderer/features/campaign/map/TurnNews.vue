<script setup lang="ts">
import { computed } from 'vue';
import { newsOf } from '@shared/campaign/chronicle/chronicle';
import { factInWords } from '@shared/campaign/chronicle/facts';
import { victoryInWords } from '@shared/campaign/map/victory';
import { useCampaign } from '../campaign-store';
import { useWarRoom } from './war-room';

const store = useCampaign();
const { map } = useWarRoom();
const event = computed(() => {
  const facts = store.campaign.log.findLast(({ kind }) => kind === 'turn')?.facts ?? [];
  const fact = facts.find(({ type }) => type === 'eventBefell');
  return fact && factInWords(store.campaign, fact);
});
const news = computed(() => newsOf(store.campaign).filter((line) => line !== event.value));
</script>

<template>
  <section class="news" aria-label="News">
    <h3 class="eyebrow">{{ store.campaign.course.turn === 1 ? 'To win' : 'News' }}</h3>
    <p v-if="event" class="prose event">{{ event }}</p>
    <p class="prose">
      <template v-if="store.campaign.course.turn === 1">{{ victoryInWords(map) }}</template>
      {{ news.join(' ') }}
    </p>
  </section>
</template>

<style scoped>
.news {
  display: grid;
  gap: 4px;
}
.prose {
  font-size: 14.5px;
  line-height: 1.35;
  overflow-wrap: anywhere;
}
.event {
  padding: 5px 10px;
  border-left: 3px solid var(--gold-bright);
  background: var(--gold-wash);
}
</style>
