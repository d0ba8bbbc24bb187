<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { sentenceCase } from '@shared/core/words';
/** One of the things that can be chosen, as a large button: its name, and what comes of it. */
defineProps<{ title: string; gains?: readonly string[]; risks?: readonly string[]; disabled?: boolean }>();
</script>

<template>
  <button type="button" class="option stack gap-2" :disabled data-once>
    <strong>{{ title }}</strong>
    <slot />
    <span v-if="gains?.length" class="small">{{ sentenceCase(gains.join('; ')) }}.</span>
    <span v-for="risk in risks" :key="risk" class="row small risk gap-4"
      ><TriangleAlert :size="14" />{{ risk }}</span
    >
  </button>
</template>

<style scoped>
.option {
  width: 100%;
  padding: 8px 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
}
.option:hover:not(:disabled) {
  border-color: var(--gold-bright);
  background: var(--gold-wash);
}
.option:disabled {
  opacity: 0.55;
  cursor: default;
}
.risk {
  align-items: start;
  color: var(--bad);
}
.risk svg {
  flex: none;
  margin-top: 2px;
}
</style>
