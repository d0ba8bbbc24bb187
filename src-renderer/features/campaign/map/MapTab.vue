<script setup lang="ts">
import { computed } from 'vue';
import type { WarMap } from '@shared/campaign/template/map';
import BriefingCard from '../battle/BriefingCard.vue';
import { useCampaign } from '../campaign-store';
import EndingCard from '../EndingCard.vue';
import { provideMapOrders } from './map-orders';
import OrdersPanel from './OrdersPanel.vue';
import WarMapView from './WarMapView.vue';

const { map } = defineProps<{ map: WarMap }>();

const store = useCampaign();
provideMapOrders(() => map);
const course = computed(() => store.campaign.course);
</script>

<template>
  <div class="war panes" :style="{ '--shape': map.chart.width / map.chart.height }">
    <WarMapView />
    <BriefingCard v-if="store.front" :key="store.front.battle.number" :front="store.front" class="aside" />
    <EndingCard v-else-if="course.ending" :ending="course.ending" class="aside" />
    <OrdersPanel v-else />
  </div>
</template>

<style scoped>
.war {
  --height: max(440px, 100vh - 180px);
  justify-content: center;
  height: var(--height);
  margin-bottom: -20px;
  grid-template-columns: minmax(0, calc(var(--height) * var(--shape))) clamp(400px, 34vw, 520px);
}
.war > .aside {
  overflow-y: auto;
}
</style>
