<script setup lang="ts">
import type { Item } from '@shared/api/library';
import ItemLine from './ItemLine.vue';
import { lineOf, pathOf } from './items';

defineProps<{ item: Item }>();
</script>

<template>
  <RouterLink :to="pathOf(item)" class="link-to-item"><ItemLine v-bind="lineOf(item)" /></RouterLink>
</template>

<style scoped>
.link-to-item {
  display: block;
  min-width: 0;
}
</style>
