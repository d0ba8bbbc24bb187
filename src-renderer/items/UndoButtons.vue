<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue';
import HoverTip from '../ui/HoverTip.vue';
import type { Editing } from './editing';

const { editing } = defineProps<{ editing: Editing<unknown>; look: string }>();

const BUTTONS = [
  { label: 'Undo', keys: 'Ctrl+Z', icon: Undo2, can: editing.canUndo, run: editing.undo },
  { label: 'Redo', keys: 'Ctrl+Shift+Z', icon: Redo2, can: editing.canRedo, run: editing.redo },
];
</script>

<template>
  <HoverTip v-for="{ label, keys, icon, can, run } in BUTTONS" :key="label" :text="`${label} (${keys})`">
    <button type="button" :class="look" :aria-label="label" :disabled="!can.value" @click="run()">
      <component :is="icon" :size="17" />
    </button>
  </HoverTip>
</template>
