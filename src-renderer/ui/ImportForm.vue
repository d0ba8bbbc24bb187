<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { onBeforeUnmount, useTemplateRef, watch } from 'vue';
import EmptyState from './EmptyState.vue';
import PageFrame from './PageFrame.vue';
import { chosenFrom, handedOver, type ChosenFile } from './preview';

/** A page that takes a file by dialog or by drop, or cells by paste. `invitation` and `help` stand on it until there is one. */
defineProps<{ title: string; accept: string; invitation: string; help: string; problem: string | null }>();
defineSlots<{
  /** The fields and the submit button, beside the file's name. */
  terms(): unknown;
  /** What was understood. */
  default(): unknown;
}>();
defineEmits<{ submit: [] }>();
const file = defineModel<ChosenFile | null>({ required: true });
const chooser = useTemplateRef('chooser');

async function take(files: FileList | null | undefined): Promise<void> {
  const chosen = files?.[0];
  if (!chosen) return;
  file.value = await chosenFrom(chosen);
  // So that the same file can be chosen again once it has been mended.
  if (chooser.value) chooser.value.value = '';
}

/** Cells copied from a spreadsheet come as text with tabs. */
function paste({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData('text/plain') ?? '';
  if (target instanceof HTMLInputElement || text.trim() === '') return;
  file.value = { fileName: 'Pasted cells', bytes: new TextEncoder().encode(text) };
}
window.addEventListener('paste', paste);
onBeforeUnmount(() => window.removeEventListener('paste', paste));

function nameSheet({ target }: Event): void {
  const sheet = (target as HTMLInputElement).value.trim() || undefined;
  if (file.value) file.value = { ...file.value, sheet };
}

watch(handedOver, (dropped) => {
  if (dropped) [file.value, handedOver.value] = [dropped, null];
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
      <input ref="chooser" hidden type="file" :accept="accept" @change="take(chooser?.files)" />
      <EmptyState v-if="!file" :icon="FileUp" :title="invitation" :text="help">
        <button type="button" class="button primary" @click="chooser?.click()">Choose a file…</button>
        <span class="soft">or copy cells in your spreadsheet, and paste them here</span>
      </EmptyState>
      <template v-else>
        <div class="card row terms">
          <div class="field file">
            <span>File</span>
            <button type="button" class="button" title="Choose another file" @click="chooser?.click()">
              <FileUp :size="16" /><span class="clip">{{ file.fileName }}</span>
            </button>
          </div>
          <label v-if="/\.xls[xm]$/i.test(file.fileName)" class="field">
            <span>Sheet</span>
            <input :value="file.sheet" size="12" placeholder="Whichever fits" @input="nameSheet" />
          </label>
          <slot name="terms" />
        </div>
        <p v-if="problem" class="problem" role="alert">{{ problem }} Nothing has been stored.</p>
        <slot />
      </template>
    </form>
  </PageFrame>
</template>

<style scoped>
.terms {
  align-items: end;
}
.file {
  max-width: 240px;
}
</style>
