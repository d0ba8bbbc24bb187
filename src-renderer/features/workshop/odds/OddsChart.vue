<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { NEARLY_CERTAIN } from '@shared/core/dice/odds';
import { percent, sampledPercent, sentenceCase } from '@shared/core/words';
import {
  chanceAt,
  fractionAt,
  READINGS,
  spreadOf,
  SWEET_BAND,
  sweetScores,
  worthOfPlusOne,
  type Reading,
} from '@shared/workshop/odds/lab';
import NumberField from '../../../ui/NumberField.vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import type { Series } from '../chart';
import SeriesChart from '../SeriesChart.vue';
import { PLUS_ONE, useLab, type LabLine } from './lab-store';

const props = defineProps<{ lines: readonly LabLine[] }>();

const MOST_BARS = 45;
const { view, score: typed } = storeToRefs(useLab());
const reading = computed(() => READINGS.find((it) => it === view.value) ?? 'at least');
const shown = computed(() =>
  props.lines.flatMap(({ numbers: odds, ...line }) => (odds ? [{ ...line, odds }] : [])),
);

const series = computed(() =>
  shown.value.map(({ label, colour, odds }): Series => {
    if (view.value === PLUS_ONE)
      return {
        label,
        colour,
        points: worthOfPlusOne(odds).map(({ chance, gain }) => ({ x: chance, y: gain })),
      };
    let below = 0;
    const certain = reading.value === 'at least' ? 0 : odds.outcomes.length - 1;
    const points = odds.outcomes.map(({ outcome: x, chance }, at) => {
      below += chance;
      if (reading.value === 'exactly') return { x, y: chance };
      const reached = reading.value === 'at most' ? below : Math.max(chance, 1 - below + chance);
      return { x, y: at === certain ? 1 : Math.min(NEARLY_CERTAIN, reached) };
    });
    return { label, colour, points };
  }),
);
const bars = computed(() => {
  const places = series.value.flatMap(({ points }) => [points[0]?.x ?? 0, points.at(-1)?.x ?? 0]);
  return (
    view.value === 'exactly' && (Math.max(...places) - Math.min(...places)) * series.value.length < MOST_BARS
  );
});

const score = computed(
  () => typed.value ?? (shown.value[0] ? Math.round(spreadOf(shown.value[0].odds).mean) : 0),
);
const rows = computed(() =>
  shown.value.map(({ question, label, colour, odds }) => {
    const sweet = sweetScores(odds);
    return {
      key: question.key,
      label,
      colour,
      odds,
      ...spreadOf(odds),
      ...fractionAt(odds, reading.value, score.value),
      sweet: sweet.length > 1 ? `${sweet[0]}+ to ${sweet.at(-1)}+` : sweet.length > 0 ? `${sweet[0]}+` : '–',
      gain: chanceAt(odds, 'exactly', score.value - 1),
    };
  }),
);
</script>

<template>
  <section class="card stack gap-8" aria-label="The odds">
    <div class="row wrap">
      <SegmentedChoice
        v-model="view"
        label="Reading"
        :choices="
          [...READINGS, PLUS_ONE].map((value) => ({ value: value as Reading, label: sentenceCase(value) }))
        "
      />
      <small class="soft grow note">{{
        view === 'exactly' ? '' : 'Shaded: 40% to 80%, where a roll feels worth making.'
      }}</small>
    </div>
    <SeriesChart
      label="Chart of the odds"
      :series
      :bars
      shares
      :across="view === PLUS_ONE ? 'Chance of success before the +1' : sentenceCase(reading)"
      :up="view === PLUS_ONE ? 'Chance gained' : undefined"
      :ticks="view === PLUS_ONE ? 'shares' : undefined"
      :band="view === 'exactly' ? undefined : { axis: view === PLUS_ONE ? 'x' : 'y', ...SWEET_BAND }"
      :height="300"
    />
    <table class="table">
      <thead>
        <tr>
          <th>Roll</th>
          <th class="number">Mean</th>
          <th class="number" title="Standard deviation">Spread</th>
          <th class="number" title="The scores that it reaches 40% to 80% of the time">Worth rolling</th>
          <th class="number">
            <NumberField
              class="score"
              :label="sentenceCase(reading)"
              :value="score"
              :min="-1e9"
              :max="1e9"
              @change="typed = $event"
            />
          </th>
          <th v-if="reading === 'at least'" class="number">+1 adds</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.key">
          <th scope="row">
            <span class="swatch" :style="{ background: row.colour }" />{{ row.label }}
            <span v-if="!row.odds.exact" class="chip gold"
              >sampled from {{ row.odds.samples?.toLocaleString('en') }} rolls</span
            >
          </th>
          <td class="number">{{ row.mean.toFixed(2) }}</td>
          <td class="number">{{ row.deviation.toFixed(2) }}</td>
          <td class="number">{{ row.sweet }}</td>
          <td class="number">
            <span v-if="row.margin === undefined" class="soft clip fraction" :title="row.probability">{{
              row.probability
            }}</span>
            <b>{{ (row.odds.exact ? percent : sampledPercent)(row.chance, 2) }}</b>
            <small v-if="row.margin !== undefined" class="soft"> ±{{ (100 * row.margin).toFixed(2) }}</small>
          </td>
          <td v-if="reading === 'at least'" class="number">{{ (100 * row.gain).toFixed(1) }} points</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.note {
  text-align: right;
}
.swatch {
  display: inline-block;
  width: 11px;
  height: 11px;
  margin-right: 7px;
  border-radius: 2px;
}
.fraction {
  display: inline-block;
  max-width: 130px;
  margin-right: 8px;
  vertical-align: bottom;
}
.score {
  display: inline-grid;
  grid-template-columns: auto 80px;
  align-items: center;
  gap: 8px;
  font-size: 14px;
}
td {
  white-space: nowrap;
}
tbody th {
  overflow-wrap: anywhere;
}
</style>
