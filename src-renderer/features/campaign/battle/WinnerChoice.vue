<script setup lang="ts">
import { computed } from 'vue';
import { coloursOf } from '@shared/campaign/battle/line-up';
import type { CampaignArmy } from '@shared/campaign/record/battle-record';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import { useCampaign } from '../campaign-store';

/** The model is a side, null for a draw, or undefined until the user has said. */
const { camps } = defineProps<{ camps: readonly CampaignArmy[] }>();
const winner = defineModel<string | null | undefined>({ required: true });

const store = useCampaign();
const choices = computed(() => [
  ...camps.map((camp) => ({ value: camp.sides[0], label: coloursOf(store.campaign, camp).name })),
  { value: '', label: 'A draw' },
]);
</script>

<template>
  <div class="row wrap">
    <strong>Who won?</strong>
    <SegmentedChoice
      label="Who won"
      :choices
      :model-value="winner === undefined ? null : (winner ?? '')"
      @update:model-value="winner = $event || null"
    />
  </div>
</template>
