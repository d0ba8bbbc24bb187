<script setup lang="ts">
import { computed, ref } from 'vue';
import { sideOf } from '@shared/campaign/campaign';
import type { WarMap } from '@shared/campaign/template/map';
import { HUMAN } from '@shared/core/match/record';
import SideBadge from '../../../ui/SideBadge.vue';
import BriefingCard from '../battle/BriefingCard.vue';
import { useCampaign } from '../campaign-store';
import EndingCard from '../EndingCard.vue';
import OrdersPanel from './OrdersPanel.vue';
import { provideWarRoom } from './war-room';
import WarBoard from './WarBoard.vue';

const { map } = defineProps<{ map: WarMap }>();

const store = useCampaign();
const { ordering } = provideWarRoom(() => map);
const course = computed(() => store.campaign.course);
/** Two people share the screen, and each has something to hide. */
const shared = computed(
  () =>
    course.value.fog &&
    !course.value.ending &&
    store.campaign.sides.every(({ commander }) => commander === HUMAN),
);
const sitting = computed(() => `${course.value.turn} ${store.viewer}`);
const seated = ref('');
const awaited = computed(() =>
  shared.value && ordering.value && store.viewer && seated.value !== sitting.value
    ? sideOf(store.campaign, store.viewer)
    : null,
);
</script>

<template>
  <section v-if="awaited" class="war card curtain" aria-label="Curtain">
    <SideBadge :side="awaited" :size="84" />
    <h2>Turn {{ course.turn }}: {{ awaited.name }}</h2>
    <p class="soft">Orders are secret. The other player should look away.</p>
    <button type="button" class="button primary large" @click="seated = sitting">Show my map</button>
  </section>
  <div v-else class="war" :style="{ '--shape': map.chart.width / map.chart.height }">
    <WarBoard :discreet="shared && !ordering" />
    <BriefingCard v-if="store.front" :key="store.front.battle.number" :front="store.front" class="aside" />
    <EndingCard v-else-if="course.ending" :ending="course.ending" class="aside" />
    <OrdersPanel v-else />
  </div>
</template>

<style scoped>
.war {
  --height: max(440px, 100vh - 180px);
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, calc(var(--height) * var(--shape))) clamp(400px, 34vw, 520px);
  justify-content: center;
  gap: 16px;
  height: var(--height);
  margin-bottom: -20px;
}
.war > .aside {
  overflow-y: auto;
}
.curtain {
  grid-template: none / none;
  place-content: center;
  justify-items: center;
}
</style>
