<script setup lang="ts">
import { computed } from 'vue';
import { strengthOverTime } from '@shared/campaign/chronicle/service';
import { sideOf, type Unit } from '@shared/campaign/record/campaign';
import { barFill } from '../bar-fill';
import { useCampaign } from '../campaign-store';

const { unit } = defineProps<{ unit: Unit }>();

/** The latest that fit, and the most that have room for their causes. */
const [MOST, LABELLED] = [40, 9];

const store = useCampaign();
const calls = computed(() => strengthOverTime(store.campaign, unit.id).slice(-MOST));
const top = computed(() => Math.max(unit.fullStrength, ...calls.value.map(({ strength }) => strength)));
</script>

<template>
  <ol class="chart" aria-label="Strength over time">
    <li v-for="({ cause, strength }, index) in calls" :key="index" :title="`${cause}: ${strength}`">
      <span class="figure small">{{ strength }}</span>
      <span class="well"
        ><span
          :style="{
            height: `${(100 * strength) / top}%`,
            background: barFill(sideOf(store.campaign, unit.side).colour),
          }"
      /></span>
      <span class="soft cause" :class="{ unseen: calls.length > LABELLED }">{{
        cause.replace(/^The (\w+ )?battle of /, '')
      }}</span>
    </li>
  </ol>
</template>

<style scoped>
.chart {
  display: flex;
  gap: 3px;
}
li {
  display: grid;
  flex: 0 1 84px;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  min-width: 0;
  text-align: center;
}
.well {
  display: grid;
  align-items: end;
  width: min(100%, 44px);
  height: 80px;
  margin: 0 auto 3px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--sunken);
}
.cause {
  max-height: 3.6em;
  overflow: hidden;
  font-size: 11px;
  line-height: 1.2;
}
</style>
