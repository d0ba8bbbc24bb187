<script setup lang="ts">
import { NotebookPen } from '@lucide/vue';
import { computed, ref } from 'vue';
import NotesDialog from '../../items/NotesDialog.vue';
import { useCampaign } from './campaign-store';

/** The user's notes and photographs on one part of the campaign, and a row of links under them. */
const { part } = defineProps<{ part: string; title: string }>();

const store = useCampaign();
const story = computed(() => store.stories[part]);
const editing = ref(false);

/** The editor saves its last keystrokes as it goes, when it can no longer be heard from. */
function reread(): void {
  setTimeout(() => void store.refresh());
}
</script>

<template>
  <blockquote v-if="story?.notes">{{ story.notes }}</blockquote>
  <div v-if="story?.photographs.length" class="photographs">
    <figure v-for="{ id, picture, caption } in story.photographs" :key="id">
      <img :src="`/pictures/${picture}`" :alt="caption || 'Photograph'" loading="lazy" />
      <figcaption class="soft small">{{ caption }}</figcaption>
    </figure>
  </div>
  <div class="row wrap links">
    <slot />
    <button type="button" class="link" @click="editing = true">
      <NotebookPen :size="14" /> Notes and photographs
    </button>
  </div>
  <NotesDialog
    v-if="editing"
    :title
    :subject="{ item: store.id, part }"
    @close="((editing = false), reread())"
  />
</template>

<style scoped>
blockquote {
  padding-left: 14px;
  border-left: 3px solid var(--gold-bright);
  font-family: var(--font-prose);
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
  gap: 4px 20px;
  font: 13px var(--font-text);
}
</style>
