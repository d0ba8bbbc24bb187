<script setup lang="ts">
import { computed } from 'vue';
import { TABLE_OF } from '@shared/campaign/aftermath/aftermath';
import type { Aftermath, CampaignArmy } from '@shared/campaign/record/battle-record';
import { rowOf, sideOf } from '@shared/campaign/record/campaign';
import { sentenceCase } from '@shared/core/words';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import CountField from '../CountField.vue';
import { amendLine } from './amending';

/** What one army gains in gold, and on the user's own counters. */
const { camp, draft } = defineProps<{ camp: CampaignArmy; draft: Aftermath }>();

const MOST = 1_000_000;

const store = useCampaign();
const counters = computed(() =>
  store.campaign.course.counters
    .map((counter) => ({
      counter,
      holders: camp[TABLE_OF[counter.on]].map((id) => ({
        id,
        name: rowOf(store.campaign, TABLE_OF[counter.on], id).name,
        add: draft.tallies.find((tally) => tally.counter === counter.id && tally.holder === id)?.add ?? 0,
      })),
    }))
    .filter(({ holders }) => holders.length > 0),
);
</script>

<template>
  <div class="stack tallies">
    <div
      v-for="{ side, amount } in draft.spoils.filter((it) => camp.sides.includes(it.side))"
      :key="side"
      class="row"
    >
      <span class="grow clip"
        ><CampaignTerm rule="ransom">{{ sentenceCase(store.money) }}</CampaignTerm> for
        {{ sideOf(store.campaign, side).name }}</span
      >
      <CountField
        :label="`Gold for ${sideOf(store.campaign, side).name}`"
        :value="amount"
        :max="MOST"
        @change="amendLine('spoils', { side }, { amount: $event })"
      />
    </div>
    <template v-for="{ counter, holders } in counters" :key="counter.id">
      <div v-for="{ id, name, add } in holders" :key="id" class="row">
        <span class="grow clip">{{ counter.name }} for {{ name }}</span>
        <CountField
          :label="`${counter.name} for ${name}`"
          :value="add"
          :min="-MOST"
          :max="MOST"
          @change="amendLine('tallies', { counter: counter.id, holder: id }, { add: $event })"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.tallies {
  gap: 4px;
  font-size: 13px;
}
</style>
