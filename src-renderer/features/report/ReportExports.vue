<script setup lang="ts">
import { FileDown, Film } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { ref } from 'vue';
import { productsOf } from '@shared/api/files';
import type { Item } from '@shared/api/library';
import { ask } from '../../client/ask';
import { copyForForum, copyReport } from '../../items/copying';
import { saveFile, usePaper } from '../../items/saving';
import { useAttempt } from '../../ui/attempt';
import PaperChoice from '../files/PaperChoice.vue';

const { item, saved } = defineProps<{ item: Item; saved: () => Promise<void> }>();

const FORMS = {
  html: 'One web page',
  md: 'Markdown and pictures',
  bbcode: 'BBCode and pictures',
  pdf: 'PDF',
};
const POLL_MS = 200;

const { attempt, working, problem } = useAttempt();
const paper = usePaper();
const of = { id: item.id };

/** How much of the replay has been drawn, while one is being saved. */
const progress = ref<number | null>(null);
const polling = useIntervalFn(
  async () => {
    const share = await ask('file.progress', {});
    if (polling.isActive.value) progress.value = share;
  },
  POLL_MS,
  { immediate: false },
);

/** What goes out must have his last keystroke in it. */
function send(work: () => Promise<unknown>): void {
  if (!working.value) void attempt(() => saved().then(work));
}

async function saveReplay(): Promise<void> {
  polling.resume();
  try {
    await saveFile({ of, product: 'replay', format: 'gif' });
  } finally {
    polling.pause();
    progress.value = null;
  }
}
</script>

<template>
  <h2>Copy it</h2>
  <div class="pair">
    <AppButton aria-label="Copy for a blog" @click="send(() => copyReport(item.id))">For a blog</AppButton>
    <AppButton aria-label="Copy for a forum" @click="send(() => copyForForum(item.id))"
      >For a forum</AppButton
    >
  </div>
  <div class="row">
    <h2 class="grow">Save it</h2>
    <PaperChoice />
  </div>
  <AppButton
    v-for="(label, format) in FORMS"
    :key="format"
    :icon="FileDown"
    :primary="format === 'html'"
    :disabled="working"
    @click="send(() => saveFile({ of, product: 'report', format, paper }))"
  >
    {{ label }}…
  </AppButton>
  <div v-if="progress !== null" class="row">
    <progress class="grow" aria-label="Drawing the replay" :value="progress" />
    <AppButton small @click="ask('file.cancel', {})">Cancel</AppButton>
  </div>
  <AppButton
    v-else-if="productsOf(item.kind).includes('replay')"
    :icon="Film"
    :disabled="working"
    @click="send(saveReplay)"
  >
    Animated replay (GIF)…
  </AppButton>
  <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
</template>

<style scoped>
h2 {
  font-size: 15px;
}
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}
progress {
  accent-color: var(--accent);
}
</style>
