<script setup lang="ts">
import type { RealTable } from '@shared/core/rules/real-table';
import { plainRealTable } from './start-match';

const table = defineModel<RealTable | null | undefined>({ required: true });
const isChecked = (event: Event): boolean => (event.target as HTMLInputElement).checked;
</script>

<template>
  <label class="row">
    <input type="checkbox" :checked="!!table" @change="table = isChecked($event) ? plainRealTable() : null" />
    Play with my own figures, on a real table
  </label>
  <label v-if="table" class="row">
    <input
      type="checkbox"
      :checked="table.ownFights"
      @change="table = { ...table, ownFights: isChecked($event) }"
    />
    Roll the fights myself, and enter results
  </label>
</template>
