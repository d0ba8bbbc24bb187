<script setup lang="ts">
import { computed, ref } from 'vue';
import { sideOf } from '@shared/campaign/campaign';
import { isScreenShared } from '@shared/campaign/view';
import SideBadge from '../../ui/SideBadge.vue';
import { useCampaign } from './campaign-store';

/** Hides every page until the next of two people has the screen, since each page shows what only he should know. */
const store = useCampaign();
const sitting = computed(() => `${store.campaign.course.turn} ${store.viewer}`);
const seated = ref('');
const awaited = computed(() =>
  isScreenShared(store.campaign) && !store.front && store.viewer && seated.value !== sitting.value
    ? sideOf(store.campaign, store.viewer)
    : null,
);
</script>

<template>
  <section v-if="awaited" class="card curtain" aria-label="Curtain">
    <SideBadge :side="awaited" :size="84" />
    <h2>Turn {{ store.campaign.course.turn }}: {{ awaited.name }}</h2>
    <p class="soft">Orders are secret. The other player should look away.</p>
    <button type="button" class="button primary large" @click="seated = sitting">Show my map</button>
  </section>
  <slot v-else />
</template>

<style scoped>
.curtain {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 16px;
  height: max(440px, 100vh - 180px);
}
</style>
