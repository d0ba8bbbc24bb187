<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { computed, ref } from 'vue';
import { CONTENTS, useManual } from '../../client/manual';
import type { Topic } from '../../client/manual-topics';
import ModalDialog from '../../ui/ModalDialog.vue';
import ManualPage from './ManualPage.vue';
import { contents, PAGES } from './pages';
import { search } from './search';

/** It lies over the screen that it explains, so nothing there is left or lost. */
const manual = useManual();
const PARTS = contents();

const query = ref('');
const earlier = ref<Topic[]>([]);
const topic = computed(() => manual.topic ?? CONTENTS);
const page = computed(() => topic.value.split('#')[0] ?? '');
const hits = computed(() => (query.value.trim() ? search(query.value) : null));

function go(to: Topic | undefined): void {
  if (!to || to === topic.value) return;
  earlier.value.push(topic.value);
  manual.topic = to;
}
</script>

<template>
  <ModalDialog title="The manual" :width="1180" @close="manual.topic = null">
    <div class="manual">
      <nav class="flex-column gap-8" aria-label="The manual’s pages">
        <div class="row gap-4">
          <input
            v-model="query"
            class="grow"
            type="search"
            aria-label="Search the manual"
            placeholder="Search"
            maxlength="100"
            @keydown.enter.prevent="go(hits?.[0]?.topic)"
          />
          <IconButton
            :icon="ArrowLeft"
            label="Back"
            :disabled="earlier.length === 0"
            @click="manual.topic = earlier.pop() ?? CONTENTS"
          />
        </div>
        <ul v-if="hits" class="scrolls grow" aria-label="What was found">
          <li v-for="hit in hits" :key="hit.topic">
            <button
              type="button"
              class="entry hoverable"
              :aria-current="hit.topic === topic"
              @click="go(hit.topic)"
            >
              <strong>{{ hit.title }}</strong>
              <span v-if="hit.page !== hit.title" class="eyebrow">{{ hit.page }}</span>
              <span class="soft small">{{ hit.excerpt }}</span>
            </button>
          </li>
          <li v-if="hits.length === 0" class="soft small" role="status">
            No page has that word. Try another for the same thing.
          </li>
        </ul>
        <div v-else class="scrolls grow">
          <button
            type="button"
            class="entry hoverable"
            :aria-current="page === CONTENTS"
            @click="go(CONTENTS)"
          >
            Where to begin
          </button>
          <template v-for="{ heading, pages } in PARTS" :key="heading">
            <h3 class="eyebrow">{{ heading }}</h3>
            <template v-for="it in pages" :key="it.topic">
              <button
                type="button"
                class="entry hoverable"
                :aria-current="it.topic === page"
                @click="go(it.topic)"
              >
                {{ it.title }}
              </button>
              <button
                v-for="{ id, title } in it.topic === page
                  ? PAGES.get(page)?.headings.filter(({ level }) => level === 2)
                  : []"
                :key="id"
                type="button"
                class="entry within hoverable small soft"
                @click="go(`${page}#${id}`)"
              >
                {{ title }}
              </button>
            </template>
          </template>
        </div>
      </nav>
      <ManualPage :topic @go="go" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.manual {
  display: grid;
  grid-template: minmax(0, 1fr) / 290px minmax(0, 1fr);
  height: calc(100vh - 135px);
}
nav {
  padding-right: 12px;
  border-right: 1px solid var(--line);
}
nav .scrolls {
  min-height: 0;
}
h3 {
  margin: 12px 8px 2px;
}
.entry {
  display: grid;
  width: 100%;
  padding: 4px 8px;
  text-align: left;
}
.entry[aria-current='true'] {
  background: var(--gold-wash);
}
.within {
  padding-left: 22px;
}
</style>
