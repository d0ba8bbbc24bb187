<script setup lang="ts">
import { SearchX } from '@lucide/vue';
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue';
import { houseRulesOf, isFound, sectionsOf, type Book } from '@shared/workshop/rulebook';
import EmptyState from '../../ui/EmptyState.vue';
import { useOptionsInForce } from './in-force';
import RuleParagraph from './RuleParagraph.vue';

/** `at` is the paragraph to open at. */
const { book, at } = defineProps<{ book: Book; at?: string | null }>();
const search = defineModel<string>('search', { default: '' });
const options = useOptionsInForce();
const pages = useTemplateRef('pages');
const lit = ref(at);

const sections = computed(() => sectionsOf(book, options.value).filter((it) => isFound(it, search.value)));
const houseRules = computed(() => (search.value.trim() ? [] : houseRulesOf(book, options.value)));

async function turnTo(id: string | null | undefined): Promise<void> {
  lit.value = id;
  await nextTick();
  pages.value?.querySelector('.lit')?.scrollIntoView({ block: 'start' });
}
onMounted(() => turnTo(at));
</script>

<template>
  <div class="book panes">
    <nav aria-label="Contents">
      <input v-model="search" type="search" placeholder="Search the rules" aria-label="Search the rules" />
      <ul>
        <li v-for="{ paragraph, houseRules: own, tables } in sections" :key="paragraph.id">
          <button type="button" :aria-current="paragraph.id === lit" @click="turnTo(paragraph.id)">
            <span class="grow clip">{{ paragraph.title }}</span>
            <span
              v-if="own.length > 0 || tables.some(({ rows }) => rows.some(({ changed }) => changed))"
              class="chip gold"
              >house</span
            >
          </button>
        </li>
      </ul>
    </nav>
    <article ref="pages" tabindex="0">
      <section v-if="houseRules.length > 0" class="house stack gap-2" aria-label="House rules in force">
        <h3>House rules in force</h3>
        <p v-for="{ name, text, option } in houseRules" :key="option + name">
          <strong>{{ name }}.</strong> {{ text }}
        </p>
      </section>
      <RuleParagraph
        v-for="{ paragraph } in sections"
        :key="paragraph.id"
        :class="{ lit: paragraph.id === lit }"
        :paragraph
        :book
      />
      <EmptyState
        v-if="sections.length === 0"
        :icon="SearchX"
        title="Nothing here"
        text="No paragraph of these rules has all those words."
      >
        <slot name="elsewhere" />
      </EmptyState>
    </article>
  </div>
</template>

<style scoped>
.book {
  min-height: 0;
  grid-template-columns: 220px minmax(0, 1fr);
}
nav {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 8px;
}
ul,
article {
  overflow-y: auto;
}
li button {
  display: flex;
  align-items: center;
  width: 100%;
  padding: 3px 9px;
  border-radius: var(--radius);
  outline-offset: -2px;
}
li button:is(:hover, [aria-current='true']) {
  background: var(--sunken);
}
article > * {
  max-width: 800px;
  margin-bottom: 6px;
  padding: 8px 14px;
  border-left: 3px solid transparent;
}
article > .lit {
  border-color: var(--accent);
}
.house {
  border-radius: var(--radius);
  background: var(--gold-wash);
  overflow-wrap: anywhere;
}
</style>
