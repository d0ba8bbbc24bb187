<script setup lang="ts">
import { sampledPercent, sentenceCase } from '@shared/core/words';
import { luckInWords, type Luck, type Tally } from '@shared/kit/review/luck';
import { clamp } from '@shared/space/pose';

defineProps<{ luck: Luck; labels: Readonly<Record<string, string>> }>();

/** The standard deviations at which a bar is full. */
const FULL = 2.5;

function barOf({ fortune }: Tally): Record<string, string> {
  const share = clamp(fortune / FULL, -1, 1) * 50;
  return {
    marginLeft: `${50 + Math.min(0, share)}%`,
    width: `${Math.abs(share)}%`,
    background: fortune > 0 ? 'var(--good)' : 'var(--bad)',
  };
}
</script>

<template>
  <p v-if="luck.tallies.length === 0" class="soft small">They never rolled a die.</p>
  <div v-else>
    <p class="soft small">
      Luckier than about {{ sampledPercent(luck.percentile) }} of games with the same rolls to make. The table
      counts passes, or pips where no score was needed.
    </p>
    <table class="table small" aria-label="Luck">
      <thead>
        <tr>
          <th>Test</th>
          <th class="number">Tries</th>
          <th class="number">Rolled</th>
          <th class="number">Expected</th>
          <th><span class="unseen">Luck</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="tally in luck.tallies" :key="tally.test + tally.measure">
          <th scope="row">
            {{ sentenceCase(labels[tally.test] ?? tally.test) }}
            <span v-if="tally.measure === 'pips'" class="soft">(pips)</span>
          </th>
          <td class="number">{{ tally.tries }}</td>
          <td class="number">
            <strong>{{ tally.rolled }}</strong>
          </td>
          <td class="number">{{ tally.expected.toFixed(1) }}</td>
          <td>
            <span class="bar" role="img" :aria-label="luckInWords(tally)"
              ><span :style="barOf(tally)"
            /></span>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.table :is(th, td) {
  padding: 2px 4px;
}
.bar {
  display: flex;
  width: 60px;
  height: 8px;
  margin-left: auto;
  background: linear-gradient(90deg, var(--line) 48.5%, var(--ink-soft) 48.5% 51.5%, var(--line) 51.5%);
}
p {
  margin-bottom: 4px;
  line-height: 1.3;
}
</style>
