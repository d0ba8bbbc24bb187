<script setup lang="ts">
import type { Group } from '@shared/designer/forms/outline';
import AddPart from './AddPart.vue';
import PartRow from './PartRow.vue';

defineProps<{ group: Group }>();
</script>

<template>
  <section class="card compact stack" :aria-label="group.list.title">
    <header class="row">
      <h2>{{ group.list.title }}</h2>
      <p class="grow soft small">{{ group.list.hint }}</p>
      <AddPart :group />
    </header>
    <ul v-if="group.parts.length > 0">
      <PartRow v-for="(part, index) in group.parts" :key="index" :group :part :index />
    </ul>
  </section>
</template>

<style scoped>
header {
  gap: 12px;
}
h2 {
  flex: none;
  font-size: 16px;
}
ul {
  margin-bottom: -8px;
}
</style>
