<script setup lang="ts">
import type { Component } from 'vue';

/** A small button that shows only an icon. The `label` is what a screen reader says. */
defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <button type="button" class="button quiet small" :aria-label="label">
    <component :is="icon" :size="16" />
  </button>
</template>
