<script setup lang="ts">
import type { QuotedFault } from '@shared/api/games';

defineProps<{ title: string; faults: readonly QuotedFault[]; tone: 'bad' | 'gold' }>();
</script>

<template>
  <section class="card stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <slot />
    <ul class="ruled-list">
      <li v-for="({ line, source, message, suggestion }, index) in faults" :key="index" class="gap-12">
        <span class="chip figure" :class="tone">Line {{ line }}</span>
        <div class="stack gap-4">
          <code v-if="source">{{ source }}</code>
          <p>
            {{ message }} <strong>{{ suggestion }}</strong>
          </p>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 72px minmax(0, 1fr);
  align-items: start;
  padding: 10px 0;
  overflow-wrap: anywhere;
}
.chip {
  justify-self: start;
}
code {
  padding: 3px 8px;
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 13px;
}
</style>
