<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text: string }>();
</script>

<template>
  <div class="empty">
    <component :is="icon" :size="34" :stroke-width="1.4" class="soft" />
    <h2>{{ title }}</h2>
    <p class="soft">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  align-content: center;
  justify-items: center;
  gap: 10px;
  padding: 36px 24px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-large);
  text-align: center;
}
p {
  max-width: 480px;
}
</style>
