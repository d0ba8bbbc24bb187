<script setup lang="ts">
import type { HeroFate } from '@shared/campaign/record/battle-record';
import { heroOf } from '@shared/campaign/record/campaign';
import { markInWords } from '@shared/campaign/record/heroes';
import { useCampaign } from '../campaign-store';
import PromotionOptions from './PromotionOptions.vue';
/** What a hero takes on rising a level. */
const { fate } = defineProps<{ fate: HeroFate }>();
defineEmits<{ choose: [gift: string] }>();

const COMMAND = { name: 'A better general', effect: '+1 command' };

const store = useCampaign();
</script>

<template>
  <PromotionOptions
    v-if="fate.offered"
    :label="`The choice of ${heroOf(store.campaign, fate.hero).name}`"
    :options="[COMMAND, ...fate.offered.map((gift) => ({ name: gift.name, effect: markInWords(gift) }))]"
    :chosen="fate.marks.find(({ promotion }) => promotion)?.name ?? COMMAND.name"
    @choose="$emit('choose', $event)"
  />
</template>
