<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { CONTENTS } from '../../client/manual';
import type { Topic } from '../../client/manual-topics';
import { PAGES } from './pages';

const { topic } = defineProps<{ topic: Topic }>();
const emit = defineEmits<{ go: [topic: Topic] }>();

const article = useTemplateRef('article');
const page = computed(() => PAGES.get(topic.split('#')[0] ?? '') ?? PAGES.get(CONTENTS));

/** Again as each picture loads, since that moves what is below it. */
function showHeading(): void {
  const heading = article.value?.querySelector(`[id="${CSS.escape(topic.split('#')[1] ?? '')}"]`);
  if (heading) heading.scrollIntoView();
  else article.value?.scrollTo(0, 0);
}
watchPostEffect(showHeading);

function follow(event: MouseEvent): void {
  const to = (event.target as Element).closest<HTMLElement>('[data-topic]')?.dataset.topic;
  if (!to) return;
  event.preventDefault();
  emit('go', to);
}
</script>

<template>
  <!-- eslint-disable vue/no-v-html -- the text is the project's own, and no user's -->
  <article
    ref="article"
    class="manual-page prose"
    tabindex="0"
    :aria-label="page?.title"
    @click="follow"
    @load.capture="showHeading"
    v-html="page?.html"
  />
</template>

<style>
.manual-page {
  padding: 0 28px 40px;
  overflow-y: auto;
  font-size: 16px;
  line-height: 1.55;

  & > * {
    max-width: 760px;
    margin-block: 0.8em;
  }
  & :is(h1, h2, h3) {
    margin-top: 1.2em;
    scroll-margin-top: 8px;
  }
  & > h1 {
    margin-top: 0.2em;
  }
  & :is(ul, ol) {
    padding-left: 1.4em;
    list-style: revert;
  }
  & img {
    max-width: min(100%, 600px);
    border-radius: var(--radius);
  }
  & table {
    border-collapse: collapse;
    font: 14px/1.4 var(--font-text);
  }
  & :is(th, td) {
    padding: 5px 14px 5px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
  & :is(code, pre) {
    border-radius: 4px;
    background: var(--sunken);
    font-size: 13px;
  }
  & :not(pre) > code {
    padding: 1px 4px;
    overflow-wrap: anywhere;
  }
  /* Otherwise a narrow first column is squeezed until its one word breaks. */
  & td:first-child > code {
    overflow-wrap: break-word;
  }
  & pre {
    padding: 10px 12px;
    white-space: pre-wrap;
  }
}
</style>
