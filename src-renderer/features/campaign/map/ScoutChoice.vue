<script setup lang="ts">
import { computed } from 'vue';
import { scoutable, SCOUTS } from '@shared/campaign/map/orders';
import { goldOf } from '@shared/campaign/record/books';
import { holdingOf, sideOf } from '@shared/campaign/record/campaign';
import { placeOf } from '@shared/campaign/template/map';
import type { SideId } from '@shared/core/side';
import { sentenceCase } from '@shared/core/words';
import { useCampaign } from '../campaign-store';
import { useMapOrders } from './map-orders';
import SelectMenu from '../../../ui/SelectMenu.vue';
import CampaignTerm from '../CampaignTerm.vue';
const { side } = defineProps<{ side: SideId }>();

const store = useCampaign();
const { map, command } = useMapOrders();
const places = computed(() =>
  scoutable(store.campaign, map.value, side)
    .map((value) => {
      const { holder } = holdingOf(store.campaign, value);
      const group = holder === null ? 'Unclaimed' : sideOf(store.campaign, holder).name;
      return { value, group, label: sentenceCase(placeOf(map.value, value).name) };
    })
    .sort((a, b) => a.label.localeCompare(b.label)),
);
</script>

<template>
  <div v-if="places.length > 0" class="row small">
    <h3 class="eyebrow"><CampaignTerm rule="scouts">Scouts</CampaignTerm></h3>
    <SelectMenu
      class="grow compact"
      label="Send scouts to"
      :prompt="`For ${SCOUTS.price} ${store.money}, look round…`"
      :choices="places"
      :disabled="goldOf(store.campaign, side) < SCOUTS.price"
      reverts
      @change="command({ type: 'scout', place: $event })"
    />
  </div>
</template>
