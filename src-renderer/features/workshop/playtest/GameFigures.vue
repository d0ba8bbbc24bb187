<script setup lang="ts">
import { computed } from 'vue';
import { amountInWords, meanIn, type Measure } from '@shared/workshop/playtest/measures';
import type { PlayedRun } from '@shared/workshop/playtest/reading';

const { measures } = defineProps<{ sittings: readonly PlayedRun[]; measures: readonly Measure[] }>();
const shown = computed(() =>
  measures.filter(({ id }) => ['turns', 'comebacks'].includes(id) || id.startsWith('stat.')),
);
</script>

<template>
  <table class="table">
    <thead v-if="sittings.length > 1">
      <tr>
        <th>On average</th>
        <th v-for="{ label } in sittings" :key="label" class="number">{{ label }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, share } in shown" :key="id">
        <th scope="row">
          {{ name }}<small v-if="id === 'comebacks'" class="soft"> (won from behind at halfway)</small>
        </th>
        <td v-for="{ label, findings } in sittings" :key="label" class="number">
          {{ amountInWords(meanIn(findings, id), share) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>
