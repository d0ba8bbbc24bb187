<script setup lang="ts">
import { computed, ref } from 'vue';
import { total } from '@shared/core/totals';
import type { Result } from '@shared/workshop/playtest/design';
import { endingsIn } from '@shared/workshop/playtest/findings';
import { readResult } from '@shared/workshop/playtest/reading';
import { useCatalog } from '../../../client/catalog';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import { SERIES_COLOURS, type Series } from '../chart';
import SeriesChart from '../SeriesChart.vue';
import ChoiceFrequencies from './ChoiceFrequencies.vue';
import DifferenceTable from './DifferenceTable.vue';
import GameFigures from './GameFigures.vue';
import ReplayLinks from './ReplayLinks.vue';
import SweepChart from './SweepChart.vue';
import UnitTable from './UnitTable.vue';
import WinBars from './WinBars.vue';

const props = defineProps<{ result: Result; name: string; measure?: string; live: boolean }>();
defineEmits<{ measure: [id: string] }>();

const catalog = useCatalog();
const reading = computed(() => readResult(catalog, props.result, props.measure));
const picked = ref<string | null>(null);
const sitting = computed(
  () =>
    reading.value.sittings.find(({ label }) => label === picked.value) ??
    reading.value.sittings.at(reading.value.comparison ? -1 : 0),
);
/** Two versions are shown together, and of a sweep one value at a time. */
const together = computed(() =>
  reading.value.comparison ? reading.value.sittings : sitting.value ? [sitting.value] : [],
);
const games = computed(() => total(props.result.runs, ({ findings }) => findings.games));

const lengths = computed(() =>
  together.value.map(({ label, findings }, index): Series => {
    const byLength = Map.groupBy(endingsIn(findings), ({ turns }) => turns);
    const points = [...byLength].map(([x, endings]) => ({
      x,
      y: total(endings, (it) => it.games) / findings.games,
    }));
    return {
      label: reading.value.comparison ? label : 'Games',
      colour: SERIES_COLOURS[(index + 1) % 3] ?? '',
      points,
    };
  }),
);
const lengthsVary = computed(
  () => new Set(lengths.value.flatMap(({ points }) => points.map(({ x }) => x))).size > 2,
);
</script>

<template>
  <section class="card verdict" aria-label="Verdict">
    <p class="prose">{{ live ? 'So far: ' : '' }}{{ reading.verdict }}</p>
    <small v-if="!live" class="soft figure">
      {{ games.toLocaleString('en') }} games in {{ result.seconds.toFixed(1) }} s{{
        result.complete ? '' : ', cancelled before the end'
      }}. Each ± is a 95% interval.
    </small>
  </section>
  <SweepChart v-if="reading.axis" :reading :design="result.design" @measure="$emit('measure', $event)" />
  <div v-if="reading.axis && sitting" class="row wrap">
    <h3>In detail, at</h3>
    <SegmentedChoice
      label="Value shown in detail"
      :model-value="sitting.label"
      :choices="reading.sittings.map(({ label }) => ({ value: label, label }))"
      @update:model-value="picked = $event"
    />
  </div>
  <div class="pair halves">
    <WinBars :sittings="together" />
    <section class="card stack" aria-label="The games">
      <h3>The games</h3>
      <SeriesChart
        v-if="lengthsVary"
        label="How long the games lasted"
        :series="lengths"
        bars
        shares
        across="Turns"
        :height="150"
      />
      <GameFigures :sittings="together" :measures="reading.measures" />
    </section>
  </div>
  <DifferenceTable v-if="reading.comparison" :comparison="reading.comparison" />
  <template v-if="sitting">
    <div v-if="reading.comparison" class="row">
      <h3>In detail:</h3>
      <SegmentedChoice
        label="Version shown in detail"
        :model-value="sitting.label"
        :choices="reading.sittings.map(({ label }) => ({ value: label, label: `Version ${label}` }))"
        @update:model-value="picked = $event"
      />
    </div>
    <ReplayLinks
      v-if="!live"
      :rules="reading.rules"
      :sitting
      :name="reading.sittings.length > 1 ? `${name}, ${sitting.label}` : name"
    />
    <div v-if="reading.rules.playtestSupport" class="pair halves">
      <UnitTable :playtest-support="reading.rules.playtestSupport" :sitting />
      <ChoiceFrequencies :rules="reading.rules" :sitting />
    </div>
  </template>
</template>

<style scoped>
.verdict {
  padding-block: 12px;
  border-left: 4px solid var(--gold-bright);
}
.pair :deep(.card) {
  gap: 8px;
  padding: 12px 16px;
}
.pair :deep(.table :is(th, td)) {
  padding: 4px 5px;
  font-size: 13px;
}
.pair :deep(.table thead th) {
  font-size: 11px;
}
</style>
