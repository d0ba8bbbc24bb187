<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';

defineProps<{
  title: string;
  text: string;
  poster: string;
  /** It is one of a row, and has a squarer picture. */
  narrow?: boolean;
  links?: readonly { label: string; to: string }[];
}>();
defineEmits<{ start: [] }>();
</script>

<template>
  <section class="way card flex-column flush" :class="{ narrow }">
    <button class="flex-column" type="button" data-once @click="$emit('start')">
      <img class="poster" :src="poster" alt="" draggable="false" />
      <span class="title row">{{ title }}<ArrowRight :size="20" /></span>
      <span class="text soft">{{ text }}</span>
    </button>
    <div v-if="links" class="stack links">
      <RouterLink v-for="link in links" :key="link.to" :to="link.to" class="link small">{{
        link.label
      }}</RouterLink>
    </div>
  </section>
</template>

<style scoped>
.way:has(button:hover) {
  box-shadow:
    0 0 0 2px var(--gold-bright),
    var(--shadow);
}
button {
  flex: 1;
  border-radius: var(--radius-large);
  outline-offset: -2px;
}
.poster {
  width: 100%;
  aspect-ratio: 2;
  object-fit: cover;
  background: var(--sunken);
}
.title {
  padding: 14px 18px 2px;
  font: 700 22px var(--font-display);
}
.title svg {
  color: var(--accent-ink);
}
.text {
  padding: 0 18px 12px;
}
.links {
  justify-items: start;
  gap: 3px;
  padding: 8px 14px 10px;
  border-top: 1px solid var(--line);
}
.narrow .poster {
  aspect-ratio: 4 / 3;
  max-height: 25vh;
}
.narrow .title {
  justify-content: space-between;
  padding: 10px 14px 2px;
  font-size: clamp(16px, 1.45vw, 21px);
  line-height: 1.15;
  text-align: left;
}
.narrow .title svg {
  flex: none;
}
.narrow .text {
  padding: 0 14px 10px;
  font-size: 13.5px;
  text-align: left;
}
</style>
