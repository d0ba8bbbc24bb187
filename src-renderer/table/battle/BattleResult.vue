<script setup lang="ts" generic="G extends TableGame">
import { computed, ref } from 'vue';
import { counted } from '@shared/core/words';
import { luckInWords } from '@shared/kit/review/luck';
import { reviewOf } from '@shared/kit/review/review';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { useMatch } from '../match/match-store';
import type { Frame } from '../match/play-surface';
import ResultLosses from './ResultLosses.vue';
import ResultLuck from './ResultLuck.vue';
import ResultPlans from './ResultPlans.vue';
import TurningPoints from './TurningPoints.vue';

const { rules } = defineProps<{ rules: TableRules<G> }>();

const PAGES = [
  { value: 'losses', label: 'Losses' },
  { value: 'course', label: 'Turning points' },
  { value: 'luck', label: 'Luck' },
  { value: 'plans', label: 'The computer’s plan' },
] as const;

const store = useMatch();
const review = computed(() =>
  reviewOf(rules.tabletop, store.shown as G['state'], store.frames as Frame<G>[]),
);
const pages = computed(() =>
  PAGES.filter(({ value }) => value !== 'plans' || store.match?.line.some(({ remarks }) => remarks?.sketch)),
);
const page = ref<(typeof PAGES)[number]['value'] | null>('losses');
</script>

<template>
  <div class="review">
    <SegmentedChoice v-model="page" class="pages" label="Show" :choices="pages" />
    <TurningPoints
      v-if="page === 'course'"
      class="page"
      :review
      :measure="rules.tabletop.measure"
      @show="store.replayStep"
    />
    <ResultPlans v-else-if="page === 'plans'" class="page" :rules />
    <div v-else class="armies page halves" tabindex="0">
      <section
        v-for="{ side, won, lost, strength, points, units, luck } in review.armies"
        :key="side.id"
        :aria-label="side.name"
      >
        <div class="row">
          <SideBadge :side :size="34" />
          <div class="grow">
            <div class="row">
              <h3 class="grow clip">{{ side.name }}</h3>
              <span v-if="won && !store.match?.overruling" class="chip gold">Victors</span>
            </div>
            <p v-if="points" class="small figure">{{ points }}</p>
            <span class="soft small figure">
              Lost {{ lost }} of {{ counted(strength, ...rules.tabletop.measure) }} · {{ luckInWords(luck) }}
            </span>
          </div>
        </div>
        <ResultLuck v-if="page === 'luck'" :luck :labels="rules.labels" />
        <ResultLosses v-else :units :colour="side.colour" />
      </section>
    </div>
  </div>
</template>

<style scoped>
.review {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 10px;
  height: 100%;
  padding: 2px;
}
.review .pages {
  justify-self: center;
}
.page {
  position: relative;
  overflow-y: auto;
}
.armies {
  grid-template-rows: auto 1fr;
  gap: 6px 28px;
}
/* The armies' lists begin level, however many lines either heading takes. */
.armies section {
  display: grid;
  grid-row: span 2;
  grid-template: subgrid / minmax(0, 1fr);
  align-items: start;
}
.chip {
  margin-block: -2px;
}
</style>
