<script setup lang="ts">
import { ImagePlus, Trash2 } from '@lucide/vue';
import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { onBeforeUnmount, ref, useTemplateRef } from 'vue';
import type { Subject } from '@shared/api/library';
import type { Story } from '@shared/core/story';
import { ask } from '../client/ask';
import { onLibraryChange } from '../client/stored';
import { useAttempt } from '../ui/attempt';
import ModalDialog from '../ui/ModalDialog.vue';
import { offerUndo } from './deleting';

/** `prompt` is for a subject that is not a game, and so has no date. */
const props = defineProps<{ subject: Subject; prompt?: string }>();
const emit = defineEmits<{ changed: [] }>();

const PAUSE_MS = 400;

const subject = { ...props.subject };
const { attempt, problem } = useAttempt();
const chooser = useTemplateRef('chooser');
const story = ref<Story | null>(null);
const enlarged = ref<Story['photographs'][number] | null>(null);
let isUnsaved = false;
const pause = useTimeoutFn(save, PAUSE_MS, { immediate: false });

void ask('story.get', subject).then((stored) => (story.value = stored));

async function save(): Promise<void> {
  if (!isUnsaved || !story.value) return;
  isUnsaved = false;
  await ask('story.write', { ...subject, date: story.value.date || null, notes: story.value.notes });
  emit('changed');
}

/** There is no Save button: writing is stored at each pause, and on leaving. */
function saveSoon(): void {
  isUnsaved = true;
  pause.start();
}
useEventListener('beforeunload', save);
onBeforeUnmount(save);

function keep({ photographs }: Story): void {
  if (story.value) story.value.photographs = photographs;
  emit('changed');
}

function add(files: FileList | null | undefined): Promise<boolean> {
  const chosen = [...(files ?? [])];
  if (chooser.value) chooser.value.value = '';
  return attempt(async () => {
    for (const file of chosen)
      keep(await ask('story.addPhotograph', { ...subject, fileName: file.name, bytes: await file.bytes() }));
  });
}

async function remove(photograph: number): Promise<void> {
  keep(await ask('story.removePhotograph', { ...subject, photograph }));
  await offerUndo('The photograph');
}

onLibraryChange(async () => keep(await ask('story.get', subject)));
</script>

<template>
  <div v-if="story" class="stack" @dragover.prevent @drop.prevent="add($event.dataTransfer?.files)">
    <label v-if="!prompt" class="field date">
      <span>Date played</span>
      <input v-model="story.date" type="date" max="9999-12-31" @input="saveSoon" @blur="save" />
    </label>
    <label class="field">
      <span>Notes</span>
      <textarea
        v-model="story.notes"
        class="prose"
        :placeholder="`${prompt ?? 'What happened, in your own words.'} It is saved as you write.`"
        @input="saveSoon"
        @blur="save"
      />
    </label>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <ul class="photographs">
      <li v-for="photograph in story.photographs" :key="photograph.id" class="stack gap-4">
        <button type="button" aria-label="Enlarge" @click="enlarged = photograph">
          <img :src="`/pictures/${photograph.picture}`" :alt="photograph.caption || 'Photograph'" />
        </button>
        <div class="row">
          <input
            v-model="photograph.caption"
            class="grow small"
            placeholder="Caption"
            aria-label="Caption"
            @keydown.enter.prevent
            @input="
              ask('story.caption', { ...subject, photograph: photograph.id, caption: photograph.caption })
            "
          />
          <IconButton :icon="Trash2" label="Remove photograph" @click="remove(photograph.id)" />
        </div>
      </li>
      <li class="stack gap-4">
        <button type="button" class="add soft gap-6 centred" @click="chooser?.click()">
          <ImagePlus :size="26" :stroke-width="1.5" />Add photographs, or drop them here
        </button>
        <input ref="chooser" hidden type="file" accept="image/*" multiple @change="add(chooser?.files)" />
      </li>
    </ul>
    <ModalDialog
      v-if="enlarged"
      :title="enlarged.caption || 'Photograph'"
      :width="1100"
      @close="enlarged = null"
    >
      <img class="whole" :src="`/pictures/${enlarged.picture}`" :alt="enlarged.caption" />
    </ModalDialog>
  </div>
</template>

<style scoped>
.date {
  justify-self: start;
}
textarea {
  min-height: 130px;
  padding: 8px 12px;
  font: 16px/1.5 var(--font-prose);
  field-sizing: content;
  resize: none;
}
.photographs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 12px;
}
li img,
.add {
  display: block;
  width: 100%;
  aspect-ratio: 3 / 2;
  border-radius: var(--radius);
  object-fit: cover;
}
.add {
  display: grid;
  place-content: center;
  justify-items: center;
  padding: 0 24px;
  border: 1px dashed var(--line-strong);
}
.whole {
  width: 100%;
  max-height: calc(100vh - 150px);
  object-fit: contain;
}
</style>
