<script setup lang="ts">
import { computed } from 'vue';
import { standsPicture } from '@shared/campaign/pictures/stands';
import { sideOf, type Unit } from '@shared/campaign/record/campaign';
import { counted } from '@shared/core/words';
import ScenePicture from '../../ui/ScenePicture.vue';
import { barFill } from './bar-fill';
import { useCampaign } from './campaign-store';

const { unit, strength } = defineProps<{ unit: Unit; strength: number }>();

/** More than this are too many to draw one by one. */
const FEW = 4;
const HEIGHT = 20;

const store = useCampaign();
const colour = computed(() => sideOf(store.campaign, unit.side).colour);
const label = computed(() => `${strength} of ${counted(unit.fullStrength, store.campaignSupport.measure)}`);
const picture = computed(() => standsPicture(colour.value, strength, Math.min(FEW, unit.fullStrength)));
</script>

<template>
  <ScenePicture
    v-if="unit.fullStrength <= FEW"
    :picture
    :label
    :style="{ height: `${HEIGHT}px`, width: `${(HEIGHT * picture.bounds.width) / picture.bounds.height}px` }"
  />
  <span v-else class="row strength" role="img" :aria-label="label">
    <span class="meter"
      ><span :style="{ width: `${(100 * strength) / unit.fullStrength}%`, background: barFill(colour) }"
    /></span>
    <span class="figure small"
      >{{ strength }}<span class="soft">/{{ unit.fullStrength }}</span></span
    >
  </span>
</template>

<style scoped>
.strength {
  flex: none;
  gap: 6px;
}
/* So that the bars of a list stand in a line. */
.figure {
  min-width: 5.2ch;
  text-align: right;
}
.meter {
  width: 48px;
}
</style>
