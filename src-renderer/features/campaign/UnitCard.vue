<script setup lang="ts">
import { Award } from '@lucide/vue';
import { computed } from 'vue';
import { accountOf } from '@shared/campaign/books';
import { musterOf, type Unit } from '@shared/campaign/campaign';
import { sentenceCase } from '@shared/core/words';
import { useCampaign } from './campaign-store';
import ExperienceTrack from './ExperienceTrack.vue';
import UnitStands from './UnitStands.vue';

const { unit } = defineProps<{ unit: Unit }>();

const store = useCampaign();
const muster = computed(() => musterOf(store.campaign.chain));
const account = computed(() => accountOf(store.campaign, unit.id));
const books = computed(() => {
  const { initial, lost, returned, recruited } = account.value;
  const entries = Object.entries({ 'set out': initial, recruited, lost, returned });
  return entries.flatMap(([what, count]) => (count > 0 ? [`${count} ${what}`] : [])).join(', ');
});
</script>

<template>
  <li class="card unit">
    <div class="row">
      <h3 class="grow">{{ unit.name }}</h3>
      <span class="chip" :class="{ gold: unit.quality === muster.qualities.at(-1) }">{{
        sentenceCase(unit.quality)
      }}</span>
    </div>
    <div class="row">
      <UnitStands :strength="account.strength" :full="unit.fullStrength" :size="27" />
      <span class="soft small clip">{{ muster.profile(unit.profile).name }}</span>
    </div>
    <ExperienceTrack :experience="unit.experience" :rungs="store.campaign.chain.tables.qualities" />
    <p v-for="honour in unit.honours" :key="honour.id" class="honour">
      <Award :size="14" /> {{ honour.title }}
    </p>
    <p class="soft small figure books">{{ books }}</p>
  </li>
</template>

<style scoped>
.unit {
  display: flex;
  flex-direction: column;
  gap: 5px;
  padding: 10px 14px 8px;
}
h3 {
  font-size: 14px;
}
.honour {
  color: var(--gold);
  font: italic 13.5px/1.1 var(--font-prose);
}
.books {
  margin-top: auto;
  padding-top: 4px;
  border-top: 1px solid var(--line);
  font-size: 11.5px;
}
</style>
