<script setup lang="ts">
import { NotebookPen } from '@lucide/vue';
import { ref, shallowRef, watch } from 'vue';
import type { Story, Subject } from '@shared/api/library';
import { ask } from '../../app/ask';
import ModalDialog from '../../ui/ModalDialog.vue';
import StoryEditor from '../story/StoryEditor.vue';

const props = defineProps<{ subject: Subject; title: string }>();

const story = shallowRef<Story | null>(null);
const editing = ref(false);

// After the editor has gone, since it saves the last keystrokes as it goes.
watch(editing, async () => (story.value = await ask('story.get', props.subject)), {
  immediate: true,
  flush: 'post',
});
</script>

<template>
  <blockquote v-if="story?.notes">{{ story.notes }}</blockquote>
  <div v-if="story?.photographs.length" class="photographs">
    <figure v-for="{ id, picture, caption } in story.photographs" :key="id">
      <img :src="`/pictures/${picture}`" :alt="caption || 'Photograph'" />
      <figcaption class="soft small">{{ caption }}</figcaption>
    </figure>
  </div>
  <div class="row links">
    <slot />
    <button type="button" class="link" @click="editing = true">
      <NotebookPen :size="14" /> Notes and photographs
    </button>
  </div>
  <ModalDialog v-if="editing" :title="title" :width="680" @close="editing = false">
    <StoryEditor :subject="subject" />
  </ModalDialog>
</template>

<style scoped>
blockquote {
  padding-left: 14px;
  border-left: 3px solid var(--gold-bright);
  font-style: italic;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.photographs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: 12px;
}
img {
  display: block;
  width: 100%;
  border-radius: 3px;
  box-shadow: var(--shadow);
}
.links {
  gap: 20px;
  font: 13px var(--font-text);
}
</style>
