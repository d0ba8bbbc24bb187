<script setup lang="ts">
import { computed } from 'vue';
import type { Collection } from '@shared/campaign/next-battle/scaling';
import { useSettings } from '../../../client/settings';
import NumberField from '../../../ui/NumberField.vue';
import CampaignTerm from '../CampaignTerm.vue';
/** The figures that the user owns, which are kept for every battle after this one. */
const settings = useSettings();
const collection = computed(() => settings.current.collection ?? { units: null, figures: null });
const set = (change: Partial<Collection>): Promise<void> =>
  settings.change({ collection: { ...collection.value, ...change } });
</script>

<template>
  <div class="row align-bottom" role="group" aria-label="Your collection">
    <NumberField
      label="Most units a side"
      blank="Any"
      :value="collection.units"
      :min="1"
      :max="200"
      @change="set({ units: $event })"
      @clear="set({ units: null })"
    />
    <NumberField
      label="Most figures a side"
      blank="Any"
      :value="collection.figures"
      :min="1"
      :max="10_000"
      @change="set({ figures: $event })"
      @clear="set({ figures: null })"
    />
    <p class="grow soft small">
      Say what you own, and both armies are <CampaignTerm rule="scaling">scaled</CampaignTerm> to fit.
    </p>
  </div>
</template>
