<script setup lang="ts">
import { computed } from 'vue';

/** `rungs` is the experience at which each quality or level is reached. */
const { experience, rungs } = defineProps<{ experience: number; rungs: readonly number[] }>();
const next = computed(() => rungs.find((rung) => rung > experience));
/** A ladder too long to draw a step at a time is given in figures alone. */
const steps = computed(() => rungs.slice(-1).find((top) => top <= 18) ?? 0);
</script>

<template>
  <span class="row track">
    <span
      v-for="step in steps"
      :key="step"
      class="step"
      :class="{ reached: step <= experience, rung: rungs.includes(step) }"
    />
    <span class="soft small figure">{{ experience }}{{ next ? ` of ${next}` : '' }} experience</span>
  </span>
</template>

<style scoped>
.track {
  gap: 3px;
  white-space: nowrap;
}
.step {
  flex: none;
  width: 7px;
  height: 7px;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
}
.rung {
  width: 9px;
  height: 9px;
  margin: 0 2px;
  border-radius: 1px;
  rotate: 45deg;
}
.reached {
  border-color: var(--gold);
  background: var(--gold-bright);
}
.figure {
  margin-left: 4px;
}
</style>
