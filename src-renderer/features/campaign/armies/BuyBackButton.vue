<script setup lang="ts">
import { HandCoins } from '@lucide/vue';
import { computed } from 'vue';
import { buyBackPrice, canBeBoughtBack } from '@shared/campaign/club/buying-back';
import type { Unit } from '@shared/campaign/record/campaign';
import { useCatalog } from '../../../client/catalog';
import { useCampaign } from '../campaign-store';

const { unit } = defineProps<{ unit: Unit }>();

const catalog = useCatalog();
const store = useCampaign();
const price = computed(() => buyBackPrice(store.campaign, unit.side));
</script>

<template>
  <AppButton
    v-if="canBeBoughtBack(catalog, store.campaign, unit) && !store.campaign.course.ending"
    small
    :icon="HandCoins"
    :disabled="store.busy"
    @click="store.buyBack(unit.id)"
  >
    Buy it back {{ price > 0 ? `for ${price} ${store.money}` : 'for nothing' }}
  </AppButton>
</template>
