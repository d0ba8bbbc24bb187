<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { priceOf } from '@shared/campaign/map/might';
import { whyNoLevy } from '@shared/campaign/map/raising';
import { goldOf } from '@shared/campaign/record/books';
import { holdingOf } from '@shared/campaign/record/campaign';
import { powerOf } from '@shared/campaign/template/map';
import type { SideId } from '@shared/core/side';
import { sentenceCase } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import ActionMenu, { type MenuAction } from '../../../ui/ActionMenu.vue';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import { useMapOrders } from './map-orders';

const { side } = defineProps<{ side: SideId }>();

const catalog = useCatalog();
const store = useCampaign();
const { map, command } = useMapOrders();
const levies = computed(() => powerOf(map.value, side).levies);
const musters = computed(() =>
  map.value.places
    .filter(({ id, recruits }) => recruits && holdingOf(store.campaign, id).holder === side)
    .map(({ id, name }) => ({ id, name, why: whyNoLevy(store.campaign, map.value, side, id) })),
);

function offersAt(place: string): MenuAction[] {
  return levies.value.map((levy) => ({
    label: `${levy.name}, ${priceOf(catalog, map.value, levy)} ${store.money}`,
    disabled: priceOf(catalog, map.value, levy) > goldOf(store.campaign, side),
    run: () => command({ type: 'raise', place, levy: levy.id }),
  }));
}
</script>

<template>
  <section
    v-if="musters.length > 0 && levies.length > 0"
    class="row wrap small levies"
    aria-label="Raise a unit"
  >
    <h3 class="eyebrow"><CampaignTerm rule="raising">Raise a unit</CampaignTerm></h3>
    <template v-for="{ id, name, why } in musters" :key="id">
      <span v-if="why" class="soft why">{{ why }}</span>
      <ActionMenu v-else :label="`Raise a unit at ${name}`" :actions="offersAt(id)" align="start">
        <AppButton small :icon="Plus" :aria-label="`Raise a unit at ${name}`">
          {{ sentenceCase(name) }}
        </AppButton>
      </ActionMenu>
    </template>
  </section>
</template>

<style scoped>
.levies {
  gap: 5px 6px;
}
h3 {
  margin-right: 4px;
}
.why {
  order: 1;
  width: 100%;
}
</style>
