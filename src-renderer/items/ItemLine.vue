<script setup lang="ts">
import type { Component } from 'vue';

/** One saved thing in a list. A `picture` takes the place of its icon. */
defineProps<{
  icon: Component;
  picture?: string | null;
  name: string;
  summary: string;
  noun: string;
  when: string;
  quiet?: boolean;
}>();
</script>

<template>
  <span class="item row gap-12">
    <img v-if="picture" class="icon" :src="`/pictures/${picture}`" alt="" />
    <span v-else class="icon" :class="{ quiet }"><component :is="icon" :size="19" /></span>
    <span class="grow">
      <strong class="clip">{{ name }}</strong>
      <span class="soft small clip">{{ summary }}</span>
    </span>
    <span class="when soft small"
      ><span class="eyebrow">{{ noun }}</span
      >{{ when }}</span
    >
  </span>
</template>

<style scoped>
.item {
  min-width: 0;
}
a:hover strong {
  color: var(--accent-ink);
}
.icon {
  display: grid;
  flex: none;
  place-content: center;
  width: 38px;
  height: 38px;
  border-radius: 50%;
  object-fit: cover;
  background: var(--accent);
  color: var(--on-accent);
}
.icon.quiet {
  background: var(--gold-wash);
  color: var(--gold);
}
.when {
  display: grid;
  justify-items: end;
  white-space: nowrap;
}
</style>
