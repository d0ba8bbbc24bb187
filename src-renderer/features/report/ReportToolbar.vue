<script setup lang="ts">
import {
  ArrowDown,
  ArrowUp,
  Bold,
  Clapperboard,
  Heading,
  ImagePlus,
  Italic,
  Redo2,
  RotateCcw,
  Trash2,
  Undo2,
} from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import type { Moment } from '@shared/report/article';
import IconButton from '../../ui/IconButton.vue';
import { currentBlock, dropBlock, insertAfter, moveBlock, takeOriginal } from './blocks';
import { pieceOf } from './document';
import MomentDialog from './MomentDialog.vue';
import type { ReportEditing } from './use-report';

const { report } = defineProps<{ report: ReportEditing; canCloseIn: boolean }>();
const { editor, manuscript } = report;

const files = useTemplateRef('files');
const isChoosingMoment = ref(false);
const block = computed(() => currentBlock(editor));
const isRewritten = computed(() => {
  const piece = pieceOf(block.value.node);
  return manuscript.value.original(piece.key) !== undefined && !manuscript.value.isUntouched(piece);
});

function toggleHeading(): void {
  const { node, from } = block.value;
  const { heading, paragraph } = editor.schema.nodes;
  // Its attributes go with it, so that it is still known for the block that it was.
  editor.view.dispatch(
    editor.state.tr.setNodeMarkup(from, node.type === heading ? paragraph : heading, {
      ...node.attrs,
      level: 2,
    }),
  );
  editor.view.focus();
}

async function addChosenFiles({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement;
  await report.addPhotographs([...(input.files ?? [])]);
  input.value = '';
}

function addMoment({ at, caption }: Moment, close: boolean): void {
  insertAfter(editor, block.value, [
    { kind: 'figure', key: '', was: caption, caption, moment: { at, close } },
  ]);
}
</script>

<template>
  <!-- A press on it must leave the caret where it is. -->
  <div class="toolbar row" role="group" aria-label="Editing" @mousedown.prevent>
    <IconButton
      :icon="Undo2"
      label="Undo"
      title="Undo"
      :disabled="!editor.can().undo()"
      @click="editor.chain().focus().undo().run()"
    />
    <IconButton
      :icon="Redo2"
      label="Redo"
      title="Redo"
      :disabled="!editor.can().redo()"
      @click="editor.chain().focus().redo().run()"
    />
    <i />
    <IconButton
      :icon="Bold"
      label="Bold"
      title="Bold"
      :disabled="block.node.isAtom"
      :aria-pressed="editor.isActive('bold')"
      @click="editor.chain().focus().toggleBold().run()"
    />
    <IconButton
      :icon="Italic"
      label="Italic"
      title="Italic"
      :disabled="block.node.isAtom"
      :aria-pressed="editor.isActive('italic')"
      @click="editor.chain().focus().toggleItalic().run()"
    />
    <IconButton
      :icon="Heading"
      label="Heading"
      title="Heading"
      :disabled="block.node.isAtom"
      :aria-pressed="editor.isActive('heading')"
      @click="toggleHeading"
    />
    <i />
    <IconButton
      :icon="ArrowUp"
      label="Move this up"
      title="Move this up"
      :disabled="block.index === 0"
      @click="moveBlock(editor, -1)"
    />
    <IconButton
      :icon="ArrowDown"
      label="Move this down"
      title="Move this down"
      :disabled="block.index === editor.state.doc.childCount - 1"
      @click="moveBlock(editor, 1)"
    />
    <IconButton
      :icon="Trash2"
      label="Drop this"
      title="Drop this"
      data-once
      @click="dropBlock(editor, block)"
    />
    <IconButton
      :icon="RotateCcw"
      label="Put back Sandtable’s words"
      title="Put back Sandtable’s words"
      :disabled="!isRewritten"
      @click="takeOriginal(editor, manuscript, block)"
    />
    <span class="grow" />
    <AppButton small :icon="ImagePlus" @click="files?.click()">Photograph</AppButton>
    <AppButton
      v-if="manuscript.report.moments.length > 0"
      small
      :icon="Clapperboard"
      @click="isChoosingMoment = true"
      >From the replay</AppButton
    >
    <input
      ref="files"
      type="file"
      accept="image/*"
      multiple
      hidden
      aria-label="Photographs"
      @change="addChosenFiles"
    />
  </div>
  <MomentDialog
    v-if="isChoosingMoment"
    :moments="manuscript.report.moments"
    :can-close-in
    :add="addMoment"
    @close="isChoosingMoment = false"
  />
</template>

<style scoped>
.toolbar {
  position: sticky;
  z-index: 2;
  top: 0;
  flex-wrap: wrap;
  gap: 4px;
  padding: 8px 14px;
  border-bottom: 1px solid var(--line);
  border-radius: var(--radius-large) var(--radius-large) 0 0;
  background: var(--surface);
}
i {
  height: 20px;
  margin: 0 4px;
  border-left: 1px solid var(--line);
}
[aria-pressed='true'] {
  background: var(--line);
}
</style>
