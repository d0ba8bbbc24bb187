<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue';
import HoverTip from '../ui/HoverTip.vue';
import type { Editing } from './editing';

defineProps<{ editing: Pick<Editing<unknown>, 'undo' | 'redo' | 'canUndo' | 'canRedo'>; look: string }>();
</script>

<template>
  <HoverTip text="Undo (Ctrl+Z)">
    <button
      type="button"
      :class="look"
      aria-label="Undo"
      :disabled="!editing.canUndo.value"
      @click="editing.undo()"
    >
      <Undo2 :size="17" />
    </button>
  </HoverTip>
  <HoverTip text="Redo (Ctrl+Shift+Z)">
    <button
      type="button"
      :class="look"
      aria-label="Redo"
      :disabled="!editing.canRedo.value"
      @click="editing.redo()"
    >
      <Redo2 :size="17" />
    </button>
  </HoverTip>
</template>
