<script setup lang="ts">
import { computed } from 'vue';
import type { UnitFate } from '@shared/kit/review/review';

const { units } = defineProps<{ units: readonly UnitFate[]; colour: string }>();

/** An army of single men has nothing to count: each is standing or not. */
const singly = computed(() => units.every(({ fielded }) => fielded === 1));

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
      <span v-else-if="singly" class="chip good">standing</span>
      <template v-if="!singly">
        <span class="figure count">{{ left }} of {{ fielded }} left</span>
        <span class="meter"
          ><span :style="{ width: `${(100 * left) / Math.max(1, fielded)}%`, background: colour }" /></span
      ></template>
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
.meter {
  width: 64px;
}
</style>
