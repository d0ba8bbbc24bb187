<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { ref, useTemplateRef, watch } from 'vue';
import { ENCODINGS, type ImportFile, type SheetKind } from '@shared/api/imports';
import { ask } from '../../client/ask';
import { labelledChoices } from '../../ui/choices';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import SelectMenu from '../../ui/SelectMenu.vue';
import ColumnRoles from './ColumnRoles.vue';
import { readImportFile, droppedFile, usePreview } from './preview';

/** A page that takes a file by dialog or by drop, or cells by paste. `invitation` and `help` stand on it until there is one. */
const { kind } = defineProps<{
  title: string;
  accept: string;
  invitation: string;
  help: string;
  problem: string | null;
  /** With this, the file's columns are shown with their roles. */
  kind?: SheetKind;
  warnings?: readonly string[];
}>();
defineSlots<{
  /** The fields and the submit button, beside the file's name. */
  terms(): unknown;
  /** What was understood. */
  default(): unknown;
}>();
defineEmits<{ submit: [] }>();
const file = defineModel<ImportFile | null>({ required: true });
const chooser = useTemplateRef('chooser');
// Whatever stops the file from being shown also stops its preview, which says why.
const view = usePreview(file, [], ref(null), async (read) =>
  kind ? ask('exchange.view', { ...read, kind }) : null,
);

async function take(files: FileList | null | undefined): Promise<void> {
  const chosen = files?.[0];
  if (!chosen) return;
  file.value = await readImportFile(chosen);
  // So that the same file can be chosen again once it has been mended.
  if (chooser.value) chooser.value.value = '';
}

/** Cells copied from a spreadsheet come as text with tabs. */
function paste({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData('text/plain') ?? '';
  if (target instanceof HTMLInputElement || text.trim() === '') return;
  file.value = { fileName: 'Pasted text', bytes: new TextEncoder().encode(text) };
}
useEventListener('paste', paste);

function readWith(changes: Partial<ImportFile>): void {
  if (file.value) file.value = { ...file.value, ...changes };
}

watch(droppedFile, (dropped) => {
  if (dropped) [file.value, droppedFile.value] = [dropped, null];
});
</script>

<template>
  <PageFrame>
    <form
      class="stack"
      novalidate
      @submit.prevent="$emit('submit')"
      @dragover.prevent
      @drop.prevent="take($event.dataTransfer?.files)"
    >
      <h1>{{ title }}</h1>
      <input ref="chooser" hidden type="file" :accept @change="take(chooser?.files)" />
      <EmptyState v-if="!file" :icon="FileUp" :title="invitation" :text="help">
        <AppButton primary @click="chooser?.click()">Choose a file…</AppButton>
        <span class="soft">or copy some cells or some text, and paste them here</span>
      </EmptyState>
      <template v-else>
        <div class="card row wrap align-bottom">
          <div class="field file">
            <span>File</span>
            <AppButton :icon="FileUp" title="Choose another file" @click="chooser?.click()">
              <span class="clip">{{ file.fileName }}</span>
            </AppButton>
          </div>
          <label v-if="view && view.sheets.length > 1" class="field">
            <span>Sheet</span>
            <SelectMenu
              label="Sheet"
              prompt="Choose one…"
              :value="file.sheet ?? view.columns?.sheet"
              :choices="view.sheets.map((sheet) => ({ value: sheet, label: sheet }))"
              @change="readWith({ sheet: $event, columns: undefined })"
            />
          </label>
          <label v-if="file.encoding || view?.encoding" class="field">
            <span>Encoding</span>
            <SelectMenu
              label="Encoding"
              :value="file.encoding ?? view?.encoding?.replace(/-[lb]e$/, '')"
              :choices="labelledChoices<string>(ENCODINGS)"
              @change="readWith({ encoding: $event })"
            />
          </label>
          <slot name="terms" />
        </div>
        <p v-if="problem" class="problem" role="alert">{{ problem }} Nothing has been stored.</p>
        <p v-for="warning in warnings" :key="warning" class="caution" role="status">{{ warning }}</p>
        <ColumnRoles
          v-if="kind && view?.columns"
          :model-value="file.columns"
          :view="view.columns"
          :kind
          @update:model-value="readWith({ columns: $event })"
        />
        <slot />
      </template>
    </form>
  </PageFrame>
</template>

<style scoped>
.file {
  max-width: 240px;
}
</style>
