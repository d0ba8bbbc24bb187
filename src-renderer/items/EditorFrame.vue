<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import NameField from '../ui/NameField.vue';
import TopBar from '../ui/TopBar.vue';
import type { Editing } from './editing';
import ShareMenu from './ShareMenu.vue';
import UndoButtons from './UndoButtons.vue';

/** An editor that fills the window: a bar above, what is being drawn below it, and a tabbed panel beside that. */
const { editing } = defineProps<{
  editing: Editing<unknown>;
  game: string;
  back: { label: string; to: string };
  panelWidth: number;
}>();
const { item } = editing;
</script>

<template>
  <div class="editor" :style="{ gridTemplateColumns: `minmax(0, 1fr) ${panelWidth}px` }">
    <TopBar class="bar">
      <RouterLink :to="back.to" class="tool"><ArrowLeft :size="16" />{{ back.label }}</RouterLink>
      <h1>
        <NameField
          :name="item.name"
          :rename="editing.rename"
          class="title-field"
          :aria-label="`Name of the ${item.kind}`"
        />
      </h1>
      <span class="grow clip aside small">{{ game }} · saved as you go</span>
      <UndoButtons :editing look="tool" />
      <ShareMenu :item look="tool" />
      <slot name="tools" />
    </TopBar>
    <slot />
    <aside><slot name="panel" /></aside>
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  height: 100%;
}
.bar {
  grid-column: 1 / -1;
}
h1 {
  font-size: 18px;
}
h1 input {
  width: auto;
  min-width: 120px;
  max-width: 480px;
  field-sizing: content;
}
.aside {
  color: var(--on-wood-soft);
}
aside {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  border-left: 1px solid var(--line);
  background: var(--surface);
}
aside > :deep(:has(> [role='tablist'])) {
  grid-template-rows: auto minmax(0, 1fr);
  gap: 0;
}
aside :deep([role='tablist']) {
  gap: 18px;
  height: 40px;
  padding: 0 14px;
}
aside :deep([role='tabpanel']) {
  position: relative;
  padding: 12px 14px;
  overflow-y: auto;
}
</style>
