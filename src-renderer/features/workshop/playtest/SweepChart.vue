<script setup lang="ts">
import { computed } from 'vue';
import { tiltOf } from '@shared/workshop/playtest/balance';
import type { Design } from '@shared/workshop/playtest/design';
import { estimateOf } from '@shared/workshop/playtest/measures';
import type { Reading } from '@shared/workshop/playtest/reading';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { SERIES_COLOURS, type Series } from '../chart';
import SeriesChart from '../SeriesChart.vue';

const { reading, design } = defineProps<{ reading: Reading; design: Design }>();
const emit = defineEmits<{ measure: [id: string] }>();

const numbered = computed(() => reading.sittings.every(({ value }) => typeof value === 'number'));
const series = computed((): Series[] => {
  const points = reading.sittings.flatMap((sitting, index) => {
    const { share, margin: wide } = tiltOf(sitting, design.side);
    const { mean, margin } =
      design.mode === 'balance'
        ? { mean: share, margin: wide }
        : estimateOf(sitting.findings, reading.plotted);
    return sitting.findings.games > 0
      ? [{ x: numbered.value ? Number(sitting.value) : index, y: mean, margin }]
      : [];
  });
  return [{ label: reading.plotted.name, colour: SERIES_COLOURS[0] ?? '', points }];
});
const even = computed(() => {
  const fair = 1 / (reading.sittings[0]?.sides.length ?? 2);
  return reading.plotted.id.startsWith('wins.')
    ? ({ axis: 'y', from: fair - 0.005, to: fair + 0.005 } as const)
    : undefined;
});
</script>

<template>
  <section class="card stack" aria-label="The sweep">
    <div class="row">
      <h3 class="grow">
        {{ design.mode === 'sweep' ? 'The sweep' : `${reading.plotted.name}, of the decided games` }}
      </h3>
      <SelectMenu
        v-if="design.mode === 'sweep'"
        label="Measure plotted"
        :value="reading.plotted.id"
        :choices="reading.measures.map(({ id, name, group }) => ({ value: id, label: name, group }))"
        @change="emit('measure', $event)"
      />
    </div>
    <SeriesChart
      :label="`${reading.plotted.name} against ${reading.axis}`"
      :series
      :shares="reading.plotted.share"
      :across="reading.axis ?? ''"
      :ticks="numbered ? undefined : reading.sittings.map(({ label }) => label)"
      :band="even"
      :height="240"
    />
  </section>
</template>

<style scoped>
select {
  max-width: 60%;
}
</style>
