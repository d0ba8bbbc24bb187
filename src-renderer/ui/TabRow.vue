<script setup lang="ts" generic="Tab extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';

defineProps<{ label: string; tabs: readonly Tab[] }>();
const chosen = defineModel<Tab>({ required: true });
</script>

<template>
  <TabsRoot v-model="chosen" class="stack">
    <TabsList class="tabs" :aria-label="label">
      <TabsTrigger v-for="tab in tabs" :key="tab" :value="tab" class="tab">{{ tab }}</TabsTrigger>
    </TabsList>
    <TabsContent v-for="tab in tabs" :key="tab" :value="tab" tabindex="-1" class="page">
      <slot :name="tab" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.tabs {
  display: flex;
  gap: 22px;
  border-bottom: 1px solid var(--line-strong);
}
.tab {
  margin-bottom: -1px;
  padding: 6px 2px;
  border-bottom: 3px solid transparent;
  color: var(--ink-soft);
  font: 650 14px var(--font-display);
}
.tab[data-state='active'] {
  border-color: var(--accent);
  color: var(--ink);
}
.page {
  outline: 0;
}
</style>
