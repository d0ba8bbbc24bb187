<script setup lang="ts">
import { Check, Coins, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { convalescents, purchasesIn, restGains } from '@shared/campaign/chain/camp';
import { CAUGHT_UNTIL } from '@shared/campaign/chain/stage';
import { goldOf } from '@shared/campaign/record/books';
import type { Chain } from '@shared/campaign/template/chain';
import { total } from '@shared/core/totals';
import { counted, listed, sentenceCase } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import ActionMenu from '../../../ui/ActionMenu.vue';
import HoverTip from '../../../ui/HoverTip.vue';
import CampaignTerm from '../CampaignTerm.vue';
import { useCampaign } from '../campaign-store';
/** What a chain's gold will buy before the next battle. */
const { chain } = defineProps<{ chain: Chain }>();

const catalog = useCatalog();
const store = useCampaign();

function restInWords(): string {
  const { campaign, campaignSupport } = store;
  const gain = total([...restGains(campaign, chain).values()], (it) => it);
  const healed = convalescents(campaign, chain).map(({ name }) => name);
  return listed([
    ...(gain > 0 ? [`${counted(gain, campaignSupport.measure)} come back`] : []),
    ...healed.map((name) => `${name} recovers`),
  ]);
}

const offers = computed(() =>
  purchasesIn(catalog, store.campaign, chain).map((purchase) => {
    const { order } = purchase;
    const unit = order.type === 'hire' ? chain.hirelings?.find(({ id }) => id === order.unit) : undefined;
    if (unit) return { ...purchase, name: unit.name, gain: catalog.armoury(chain.rules).summary(unit) };
    return order.type === 'rest'
      ? { ...purchase, name: 'Rest', gain: `${sentenceCase(restInWords())}.` }
      : {
          ...purchase,
          name: 'Scouts',
          gain: `The enemy’s best unit misses the first ${CAUGHT_UNTIL - 1} turns, and a hazard on the road is less likely.`,
        };
  }),
);
const hirelings = computed(() => offers.value.filter(({ order }) => order.type === 'hire'));
</script>

<template>
  <div class="row wrap gap-6" role="group" aria-label="Spend gold">
    <strong class="row gap-4 figure purse">
      <Coins :size="17" /><CampaignTerm rule="camp"
        >{{ goldOf(store.campaign, chain.side.id) }} {{ store.money }}</CampaignTerm
      >
    </strong>
    <HoverTip v-for="{ order, name, price, why, gain } in offers.slice(0, 2)" :key="name" :text="why ?? gain">
      <AppButton
        small
        :icon="store.campaign.course.camp?.[order.type === 'rest' ? 'rested' : 'scouted'] ? Check : undefined"
        :aria-disabled="why !== null"
        data-once
        @click="why === null && store.camp(order)"
      >
        {{ name }} <span class="row gap-2 soft"><Coins :size="13" />{{ price }}</span>
      </AppButton>
    </HoverTip>
    <ActionMenu
      v-if="hirelings.length > 0"
      label="Hire a unit"
      align="start"
      :actions="
        hirelings.map(({ name, gain, price, why, order }) => ({
          label: `${name}: ${gain}, ${price} ${store.money}`,
          disabled: why !== null,
          run: () => store.camp(order),
        }))
      "
    >
      <AppButton small :icon="Plus">Hire</AppButton>
    </ActionMenu>
    <slot />
  </div>
</template>

<style scoped>
.purse {
  margin-right: auto;
}
.purse svg {
  color: var(--gold);
}
</style>
