<script setup lang="ts">
import { computed } from 'vue';
import { worthHeld } from '@shared/campaign/map/victory';
import type { WarMap } from '@shared/campaign/template/map';
import { useCampaign } from '../campaign-store';
import NationCard from './NationCard.vue';
const { map } = defineProps<{ map: WarMap }>();

const store = useCampaign();
/** The viewer's own first, and then by what they hold. */
const sides = computed(() =>
  store.campaign.sides.toSorted(
    (a, b) =>
      Number(b.id === store.viewer) - Number(a.id === store.viewer) ||
      worthHeld(store.campaign, map, b.id) - worthHeld(store.campaign, map, a.id),
  ),
);
</script>

<template>
  <div class="nations">
    <NationCard v-for="side in sides" :key="side.id" :side :map />
  </div>
</template>

<style scoped>
.nations {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(370px, 1fr));
  gap: 14px;
}
</style>
