<script setup lang="ts">
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { useDebounceFn } from '@vueuse/core';
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import { Source } from '@shared/designer/document/source';
import { changeBetween } from '@shared/designer/document/splices';
import { keysAt } from '@shared/designer/document/values';
import { useDesigner } from '../designer';
import { pageOf } from '../view';
import { diagnosticsOf, gameEditing } from './editor';

/** Keys that follow each other this closely are one step to undo. */
const BURST_MS = 800;
const FOLLOW_MS = 250;

const { editing, reading, root, view } = useDesigner();
const host = useTemplateRef('host');
let editor: EditorView | undefined;
let typedAt = -Infinity;

/** The panel beside the text shows the part that the cursor is in. */
const followCursor = useDebounceFn(() => {
  const path = editor && new Source(editing.content.value).pathAt(editor.state.selection.main.head);
  if (path?.length) Object.assign(view, pageOf(root.value, path));
}, FOLLOW_MS);

function heard({ docChanged, selectionSet, state }: ViewUpdate): void {
  const text = docChanged ? state.doc.toString() : editing.content.value;
  if (text !== editing.content.value) {
    if (editing.change(text, performance.now() - typedAt < BURST_MS)) typedAt = performance.now();
    else queueMicrotask(catchUp);
  }
  if (selectionSet) void followCursor();
}

function catchUp(): void {
  const [was, now] = [editor?.state.doc.toString(), editing.content.value];
  if (was === undefined || was === now) return;
  const changes = changeBetween(was, now);
  typedAt = -Infinity;
  editor?.dispatch({
    changes,
    selection: { anchor: changes.from + changes.insert.length },
    scrollIntoView: true,
  });
}

function markFaults(): void {
  if (editor && reading.value.text === editing.content.value)
    editor.dispatch(setDiagnostics(editor.state, diagnosticsOf(reading.value, editor.state.doc)));
}

function goTo(anchor: number): void {
  editor?.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 90 }),
  });
  editor?.focus();
}

function showLine(): void {
  if (!editor || view.line === null) return;
  goTo(editor.state.doc.line(Math.max(1, Math.min(editor.state.doc.lines, view.line))).from);
  view.line = null;
}

onMounted(() => {
  // The window allows no inline styles, and within a shadow root the library uses a style sheet object instead.
  const shadow = host.value?.attachShadow({ mode: 'open' });
  if (!shadow) return;
  const doc = editing.content.value;
  editor = new EditorView({
    doc,
    root: shadow,
    parent: shadow,
    extensions: [gameEditing(), EditorView.updateListener.of(heard)],
  });
  const name = keysAt(root.value, [view.page])[view.index];
  goTo(new Source(doc).trailTo([view.page, ...(name === undefined ? [] : [name])]).at(-1)?.start ?? 0);
  showLine();
  markFaults();
});
watch(editing.content, catchUp);
watch(reading, markFaults);
watch(() => view.line, showLine);
onBeforeUnmount(() => {
  editor?.destroy();
  editor = undefined;
});
</script>

<template>
  <div ref="host" class="text" />
</template>

<style scoped>
.text {
  min-height: 0;
  overflow: hidden;
}
</style>
