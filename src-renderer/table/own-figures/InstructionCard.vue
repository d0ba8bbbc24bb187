<script setup lang="ts">
import { sentenceCase } from '@shared/core/words';
import type { Card } from '@shared/kit/real-table/cards';

defineProps<{ card: Card }>();
</script>

<template>
  <ol
    class="instructions"
    :class="{ alone: card.instructions.length === 1 }"
    aria-label="To do on your table"
  >
    <li v-for="({ name, text, ends }, index) in card.instructions" :key="index">
      <strong>{{ name }}</strong>
      <span class="order">{{ sentenceCase(text) }}</span>
      <span v-if="ends" class="soft ends">{{ ends }}</span>
    </li>
  </ol>
</template>

<style scoped>
.instructions {
  display: grid;
  gap: 0.55em;
  padding: 0.6em 0.8em;
}

strong {
  margin-right: 0.4em;
  color: var(--accent-ink);
  font-family: var(--font-display);
}

.order {
  font-weight: 600;
}

.ends {
  display: block;
  font-size: 0.85em;
}

.alone {
  font-size: 1.45em;
}

.alone strong {
  display: block;
  margin-bottom: 0.15em;
}

.alone .ends {
  margin-top: 0.3em;
  font-size: 0.7em;
}
</style>
