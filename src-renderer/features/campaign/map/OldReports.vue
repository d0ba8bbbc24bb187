<script setup lang="ts">
import { computed } from 'vue';
import { sightingsOf } from '@shared/campaign/map/sight';
import { sideOf } from '@shared/campaign/record/campaign';
import { placeOf } from '@shared/campaign/template/map';
import { counted } from '@shared/core/words';
import { useCampaign } from '../campaign-store';
import { useMapOrders } from './map-orders';
import SideBadge from '../../../ui/SideBadge.vue';
import CampaignTerm from '../CampaignTerm.vue';
const store = useCampaign();
const { map } = useMapOrders();
const reports = computed(() => sightingsOf(store.campaign, map.value, store.viewer));
</script>

<template>
  <section v-if="reports.length > 0" class="stack gap-4" aria-label="Old reports">
    <h3 class="eyebrow"><CampaignTerm rule="scouts">Old reports</CampaignTerm></h3>
    <p v-for="{ force, name, side, place, units, turn } in reports" :key="force" class="row small soft">
      <SideBadge :side="sideOf(store.campaign, side)" :size="18" />
      <span>
        {{ name }}, of {{ counted(units, 'unit') }}, was at {{ placeOf(map, place).name }}
        {{ counted(store.campaign.course.turn - turn, 'turn') }} ago.
      </span>
    </p>
  </section>
</template>
