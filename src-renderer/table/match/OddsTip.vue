<script setup lang="ts">
import { percent } from '@shared/core/words';
import type { OddsLine } from './odds-line';

/** The odds of the choice under the pointer. The slot has any small print. */
defineProps<{ label: string; lines: readonly OddsLine[] }>();
</script>

<template>
  <div class="odds tip" role="tooltip">
    <strong>{{ label }}</strong>
    <div v-for="line in lines" :key="line.text" class="row">
      <span class="grow clip">{{ line.text }}</span>
      <span class="meter"
        ><span :class="{ good: line.good }" :style="{ width: `${line.chance * 100}%` }"
      /></span>
      <span class="figure share">{{ percent(line.chance) }}</span>
    </div>
    <slot />
  </div>
</template>

<style scoped>
/* Under the buttons. Beside them it would hide the leaders. */
.odds {
  position: absolute;
  inset: 100% 0 auto;
  grid-template-columns: minmax(0, 1fr);
  max-width: none;
  border-radius: 0;
}
:slotted(small) {
  color: var(--on-wood-soft);
  font-size: 12px;
}
.meter {
  flex: none;
  width: 52px;
  background: #ffffff26;
}
.meter span {
  min-width: 2px;
  border-radius: 4px;
  background: #ee8570;
}
.meter .good {
  background: #8fd19e;
}
.share {
  flex: none;
  width: 38px;
  font-weight: 650;
  text-align: right;
}
</style>
