<script setup lang="ts">
import { Coins } from '@lucide/vue';
import { computed } from 'vue';
import { incomeOf, upkeepOf } from '@shared/campaign/map/supply';
import { tributeOf } from '@shared/campaign/map/treasury';
import { goldOf } from '@shared/campaign/record/books';
import type { WarMap } from '@shared/campaign/template/map';
import type { SideId } from '@shared/core/side';
import { total } from '@shared/core/totals';
import { signed } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import { useCampaign } from '../campaign-store';
import HoverTip from '../../../ui/HoverTip.vue';
const { side, map } = defineProps<{ side: SideId; map: WarMap }>();

const store = useCampaign();
const lines = computed(() =>
  [
    { label: 'From places in supply', amount: incomeOf(store.campaign, map, side) },
    { label: 'Tribute', amount: tributeOf(store.campaign.course, side) },
    { label: 'The troops’ pay', amount: -upkeepOf(useCatalog(), store.campaign, map, side) },
  ].filter(({ amount }, index) => index === 0 || amount !== 0),
);
const surplus = computed(() => total(lines.value, ({ amount }) => amount));
const gold = computed(() => goldOf(store.campaign, side));
</script>

<template>
  <HoverTip>
    <span class="row purse figure gap-6" tabindex="0">
      <Coins :size="17" /><strong>{{ gold }} {{ store.money }}</strong>
      <span class="small term" :class="gold + surplus < 0 ? 'chip bad' : 'soft'"
        >{{ signed(surplus) }} a turn</span
      >
    </span>
    <template #tip>
      <span v-for="{ label, amount } in lines" :key="label">{{ label }}: {{ signed(amount) }}</span>
      <strong v-if="gold + surplus < 0"
        >That cannot be paid, so a unit will desert unless you send some home.</strong
      >
    </template>
  </HoverTip>
</template>

<style scoped>
.purse {
  white-space: nowrap;
}
.purse svg {
  color: var(--gold);
}
</style>
