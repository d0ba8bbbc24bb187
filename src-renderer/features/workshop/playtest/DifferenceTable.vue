<script setup lang="ts">
import { computed, ref } from 'vue';
import { changeInWords, realOnes, type Comparison } from '@shared/workshop/playtest/comparison';
import { amountInWords } from '@shared/workshop/playtest/measures';

const { comparison } = defineProps<{ comparison: Comparison }>();
const all = ref(false);
const rows = computed(() => [comparison.chief, ...(all.value ? comparison.others : realOnes(comparison))]);
</script>

<template>
  <section class="card stack compact" aria-label="What changed">
    <div class="row">
      <h3 class="grow">What changed</h3>
      <label class="row small"><input v-model="all" type="checkbox" />Show what is within noise, too</label>
    </div>
    <table class="table compact">
      <thead>
        <tr>
          <th>Measure</th>
          <th class="number">A</th>
          <th class="number">B</th>
          <th class="number">Change</th>
          <th class="number">Verdict</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.id">
          <th scope="row">{{ row.name }}</th>
          <td class="number">{{ amountInWords(row.a, row.share) }}</td>
          <td class="number">{{ amountInWords(row.b, row.share) }}</td>
          <td class="number">{{ changeInWords(row) }}</td>
          <td class="number">
            <span class="chip" :class="{ gold: row.real }">{{ row.real ? 'Real' : 'Could be noise' }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <small class="soft">
      The first line is tested by itself. The margins of the other {{ comparison.others.length }} are widened
      for their number, so that noise calls any of them real in at most one comparison of twenty.
    </small>
  </section>
</template>
