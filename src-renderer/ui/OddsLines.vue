<script setup lang="ts">
import { percent } from '@shared/core/words';

/** For a dark tip. */
defineProps<{ lines: readonly { text: string; chance: number; good: boolean }[] }>();
</script>

<template>
  <div v-for="line in lines" :key="line.text" class="row">
    <span class="grow clip">{{ line.text }}</span>
    <span class="meter"
      ><span :class="{ good: line.good }" :style="{ width: `${line.chance * 100}%` }"
    /></span>
    <span class="figure share">{{ percent(line.chance) }}</span>
  </div>
</template>

<style scoped>
.meter {
  flex: none;
  width: 52px;
  height: 7px;
  border-radius: 4px;
  background: #ffffff26;
}
.meter span {
  display: block;
  min-width: 2px;
  height: 100%;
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
