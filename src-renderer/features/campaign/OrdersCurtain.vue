<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { isFogbound, isScreenShared } from '@shared/campaign/map/audience';
import { sideOf } from '@shared/campaign/record/campaign';
import SideBadge from '../../ui/SideBadge.vue';
import { useCampaign } from './campaign-store';

/** Hides every page until the next of two people has the screen, since each page shows what only he should know. */
const store = useCampaign();
const sitting = computed(() => `${store.campaign.course.turn} ${store.viewer}`);
const seated = ref(isScreenShared(store.campaign) ? '' : sitting.value);
/** Whose secrets were last on show. The screen can also change hands when a side is given to the computer. */
const looking = ref(store.viewer);
const awaited = computed(() => {
  const { campaign, viewer } = store;
  const due = isScreenShared(campaign) ? seated.value !== sitting.value : looking.value !== viewer;
  return due && viewer && isFogbound(campaign) ? sideOf(campaign, viewer) : null;
});

// Both have watched a battle, so whoever is next needs the curtain again.
watch(
  () => store.viewer,
  (viewer) => viewer === null && (seated.value = ''),
);

function sitDown(): void {
  [seated.value, looking.value] = [sitting.value, store.viewer];
}
</script>

<template>
  <section v-if="awaited" class="card curtain" aria-label="Curtain">
    <SideBadge :side="awaited" :size="84" />
    <h2>Turn {{ store.campaign.course.turn }}: {{ awaited.name }}</h2>
    <p class="soft">Orders are secret. The other player should look away.</p>
    <AppButton primary large @click="sitDown">Show my map</AppButton>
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
