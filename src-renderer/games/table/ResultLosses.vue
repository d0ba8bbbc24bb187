<script setup lang="ts">
import type { UnitFate } from '@shared/review/review';

defineProps<{ units: readonly UnitFate[]; colour: string }>();

const FATES: Partial<Record<UnitFate['status'], string>> = {
  lost: 'lost',
  left: 'marched off',
  awaited: 'never came',
};
</script>

<template>
  <ul class="small" aria-label="Losses by unit">
    <li
      v-for="{ id, name, status, fielded, left } in units"
      :key="id"
      class="row"
      :class="{ soft: status === 'lost' }"
    >
      <span class="grow clip">{{ name }}</span>
      <span v-if="FATES[status]" class="chip" :class="{ bad: status === 'lost' }">{{ FATES[status] }}</span>
      <span class="figure count">{{ left }} of {{ fielded }} left</span>
      <span class="bar"
        ><span :style="{ width: `${(100 * left) / Math.max(1, fielded)}%`, background: colour }"
      /></span>
    </li>
  </ul>
</template>

<style scoped>
li {
  height: 24px;
  border-top: 1px solid var(--line);
}
.chip {
  padding-block: 0;
}
.count {
  min-width: 76px;
  text-align: right;
}
.bar {
  display: flex;
  width: 64px;
  height: 8px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}
</style>
