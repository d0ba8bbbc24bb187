<script setup lang="ts">
import { computed } from 'vue';
import { routesFor } from '@shared/campaign/map/routes';
import { isSupplied } from '@shared/campaign/map/supply';
import type { Force } from '@shared/campaign/record/campaign';
import { placeOf } from '@shared/campaign/template/map';
import { counted, sentenceCase } from '@shared/core/words';
import HoverTip from '../../../ui/HoverTip.vue';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { useCampaign } from '../campaign-store';
import { useMapOrders } from './map-orders';
import { refitInWords } from './map-words';

const { force } = defineProps<{ force: Force }>();

const store = useCampaign();
const { map, order } = useMapOrders();
const goals = computed(() =>
  [...routesFor(store.campaign, map.value, force)].slice(1).map(([value, route]) => ({
    value,
    label: `${sentenceCase(placeOf(map.value, value).name)} (${counted(route.length, 'turn')})`,
  })),
);
const stances = computed(() => {
  const refit = refitInWords(store.campaign, map.value, force);
  const idle = isSupplied(store.campaign, map.value, force)
    ? 'There are no losses to make good, or nothing to pay for it with.'
    : 'It is cut off from home, and cannot recruit.';
  return [
    { kind: 'hold', able: true, tip: 'Stay, and fight whoever comes.' },
    { kind: 'recruit', able: refit !== null, tip: refit ? `Stay, and replace ${refit}.` : idle },
    { kind: 'retreat', able: true, tip: 'Stay, but fall back without a fight if the enemy comes.' },
  ] as const;
});
</script>

<template>
  <div class="row small gap-4" role="group" aria-label="Order">
    <HoverTip v-for="{ kind, able, tip } in stances" :key="kind" :text="tip">
      <AppButton
        class="selectable"
        small
        :aria-pressed="force.order.kind === kind"
        :aria-disabled="!able"
        @click="able && order(force, { kind })"
      >
        {{ sentenceCase(kind) }}
      </AppButton>
    </HoverTip>
    <SelectMenu
      class="grow compact"
      label="March to"
      prompt="March to…"
      :value="force.order.kind === 'march' ? force.order.to : null"
      :choices="goals"
      @change="order(force, { kind: 'march', to: $event })"
    />
  </div>
</template>

<style scoped>
[aria-disabled='true'] {
  opacity: 0.45;
  cursor: default;
}
</style>
