<script setup lang="ts">
import type { Paragraph } from '@shared/core/rule-set';

defineProps<{ paragraph: Paragraph; compact?: boolean; unmarked?: boolean }>();
</script>

<template>
  <div class="paragraph" :class="compact ? 'compact' : 'prose'">
    <h3>{{ paragraph.title }}</h3>
    <p v-if="paragraph.text">{{ paragraph.text }}</p>
    <p v-if="paragraph.gapFill">
      <span v-if="!unmarked" class="mark">Gap fill</span> {{ paragraph.gapFill }}
    </p>
  </div>
</template>

<style scoped>
.paragraph {
  display: grid;
  gap: 4px;
}
.compact {
  font-size: 12.5px;
}
.compact h3 {
  font-size: 13px;
}
.mark {
  margin-right: 3px;
  padding: 0 5px;
  border: 1px solid color-mix(in srgb, currentcolor 45%, transparent);
  border-radius: 4px;
  font: 600 10px var(--font-text);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  vertical-align: 1px;
}
</style>
