<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';

const WAYS = [
  {
    to: '/new/general',
    title: 'Face the enemy general',
    text: 'Your figures and any rules. He makes a secret plan, and gives the other side its orders.',
  },
];
</script>

<template>
  <nav class="own-table row gap-20" aria-label="On your own table">
    <h2>On your own table</h2>
    <RouterLink v-for="{ to, title, text } in WAYS" :key="to" :to class="way grow row wrap">
      <strong class="row">{{ title }}<ArrowRight :size="16" /></strong>
      <span class="small">{{ text }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
.own-table {
  padding: 4px 6px 4px 18px;
  border: 2px solid #a9822f;
  border-radius: var(--radius-large);
  background: var(--wood);
  color: var(--on-wood);
  --focus: var(--gold-bright);
}
h2 {
  color: var(--gold-bright);
}
.way {
  gap: 0 14px;
  padding: 5px 14px;
  border-radius: var(--radius);
  line-height: 1.3;
}
.way:hover {
  background: #ffffff1f;
}
strong {
  font: 700 15px var(--font-display);
}
.small {
  color: var(--on-wood-soft);
}
</style>
