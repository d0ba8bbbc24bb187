<script setup lang="ts">
import { Users } from '@lucide/vue';
import { computed, ref } from 'vue';
import { battleInHand } from '@shared/campaign/battle/battle';
import { factsInWords } from '@shared/campaign/chronicle/passage';
import { sideOf } from '@shared/campaign/record/campaign';
import type { Fact } from '@shared/campaign/record/facts';
import type { Chain } from '@shared/campaign/template/chain';
import { HUMAN } from '@shared/core/match/record';
import { useCatalog } from '../../../client/catalog';
import { useCampaign } from '../campaign-store';
import RoadChoice from '../choices/RoadChoice.vue';
import EndingCard from '../EndingCard.vue';
import LineUpDialog from '../choices/LineUpDialog.vue';
import DilemmaCard from '../choices/DilemmaCard.vue';
import ChainMap from '../ChainMap.vue';
import CampMarket from '../choices/CampMarket.vue';
import BriefingCard from '../battle/BriefingCard.vue';
const { chain } = defineProps<{ chain: Chain }>();

const store = useCampaign();
const picking = ref(false);
const ending = computed(() => store.campaign.course.ending);
const dilemma = computed(() => store.campaign.course.dilemmas?.[0]);
const isCamped = computed(
  () => sideOf(store.campaign, chain.side.id).commander === HUMAN && !battleInHand(store.campaign),
);
/** What has come of the last battle, or of the last choice since. */
const journey = computed(() => {
  const isStep = (fact: Fact): boolean =>
    fact.type === 'forkReached' ||
    fact.type === 'roadTaken' ||
    (fact.type === 'eventTold' && fact.chosen !== undefined);
  const facts = store.campaign.log.flatMap((entry) => entry.facts);
  const since = facts.slice(Math.max(0, facts.findLastIndex(isStep)));
  const told = since.filter(
    (fact) => isStep(fact) || fact.type === 'hazardMet' || (fact.type === 'eventTold' && !dilemma.value),
  );
  return factsInWords(useCatalog(), store.campaign, told).filter(Boolean).join(' ');
});
</script>

<template>
  <div class="road">
    <div class="stack gap-8">
      <div class="chart">
        <ChainMap :campaign="store.campaign" :chain />
        <p v-if="journey && store.front" class="card prose small journey" aria-live="polite">{{ journey }}</p>
      </div>
      <CampMarket v-if="isCamped && !ending" class="card compact" :chain>
        <AppButton v-if="store.front" small :icon="Users" @click="picking = true">Who fights</AppButton>
      </CampMarket>
    </div>
    <BriefingCard v-if="store.front" :front="store.front" />
    <EndingCard v-else-if="ending" :ending />
    <section v-else class="card stack crossroads" aria-label="On the road">
      <p v-if="journey" class="prose small">{{ journey }}</p>
      <DilemmaCard v-if="dilemma" :dilemma />
      <RoadChoice v-else :chain />
    </section>
    <LineUpDialog v-if="picking" :chain @close="picking = false" />
  </div>
</template>

<style scoped>
.road {
  display: grid;
  grid-template-columns: minmax(0, 1.3fr) minmax(440px, 1fr);
  gap: 20px;
}
.chart {
  position: relative;
}
.journey {
  position: absolute;
  top: 16px;
  right: 16px;
  max-width: 46%;
  padding: 6px 10px;
  box-shadow: var(--shadow);
}
.crossroads,
.road > .stack {
  align-self: start;
}
</style>
