<script setup lang="ts">
import { perkInWords } from '@shared/campaign/aftermath/promotion';
import type { UnitFate } from '@shared/campaign/record/battle-record';
import { unitOf } from '@shared/campaign/record/campaign';
import { NO_PERK } from '@shared/campaign/tables';
import { useCampaign } from '../campaign-store';
import PromotionOptions from './PromotionOptions.vue';
import { amendLine } from './amending';
/** What a unit takes on rising in quality. */
defineProps<{ fate: UnitFate }>();

const store = useCampaign();
</script>

<template>
  <PromotionOptions
    v-if="fate.promotion"
    :label="`The choice of ${unitOf(store.campaign, fate.unit).name}`"
    :options="
      fate.promotion.offered.map(({ title, perk = NO_PERK }) => ({
        name: title,
        effect: perkInWords(perk, store.money),
      }))
    "
    :chosen="fate.promotion.chosen.title"
    @choose="amendLine('units', { unit: fate.unit }, { perk: $event })"
  />
</template>
