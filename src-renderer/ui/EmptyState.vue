<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text: string }>();
</script>

<template>
  <div class="empty gap-8 centred">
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
  padding: 36px 24px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-large);
}
p {
  max-width: 480px;
}
</style>
