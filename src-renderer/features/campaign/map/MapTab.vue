<script setup lang="ts">
import { computed, onUnmounted } from 'vue';
import type { WarMap } from '@shared/campaign/template/map';
import BriefingCard from '../battle/BriefingCard.vue';
import { useCampaign } from '../campaign-store';
import EndingCard from '../EndingCard.vue';
import { provideMapOrders } from './map-orders';
import OrdersPanel from './OrdersPanel.vue';
import WarMapView from './WarMapView.vue';
import WarPanes from './WarPanes.vue';
import { useOnlooking } from './onlooking';
import OnlookerControls from './OnlookerControls.vue';

const { map } = defineProps<{ map: WarMap }>();

const store = useCampaign();
provideMapOrders(() => map);
onUnmounted(useOnlooking().pause);

const course = computed(() => store.campaign.course);
</script>

<template>
  <WarPanes :chart="map.chart">
    <WarMapView />
    <BriefingCard v-if="store.front" :key="store.front.battle.number" :front="store.front" class="aside"
      ><OnlookerControls v-if="store.isOnlooker"
    /></BriefingCard>
    <EndingCard v-else-if="course.ending" :ending="course.ending" class="aside" />
    <OrdersPanel v-else />
  </WarPanes>
</template>

<style scoped>
.aside {
  overflow-y: auto;
}
</style>
