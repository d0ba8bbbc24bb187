<script setup lang="ts">
import { computed, ref, type Component } from 'vue';
import type { ItemKind } from '@shared/api/library';
import { sentenceCase } from '@shared/core/words';
import { ask } from '../../client/ask';
import { useStored } from '../../client/stored';
import ItemLink from '../../items/ItemLink.vue';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import StartCard from './StartCard.vue';

/** All the items of one kind, beside the ways to begin another. */
const { kind, ...words } = defineProps<{
  kind: ItemKind;
  /** Where the kind's own name would not do. */
  noun?: string;
  title?: string;
  icon: Component;
  /** What stands in place of an empty list. */
  invitation: string;
  quick: { title: string; text: string; poster: string; start(): Promise<void> };
  ways: readonly { label: string; text: string; to: string }[];
}>();

const PAGE = 20;

const { attempt, problem } = useAttempt();
const items = useStored(() => ask('library.ofKinds', { kinds: [kind] }), null);
const shown = ref(PAGE);
const name = words.noun ?? kind;
const pageTitle = words.title ?? sentenceCase(`${name}s`);
const groups = computed(() => {
  const latest = (items.value ?? []).toSorted((a, b) => b.touchedAt.localeCompare(a.touchedAt));
  return [
    { heading: 'Under way', members: latest.filter(({ finished }) => !finished) },
    { heading: 'Finished', members: latest.filter(({ finished }) => finished) },
  ].filter(({ members }) => members.length > 0);
});
</script>

<template>
  <PageFrame>
    <div class="row">
      <h1 class="grow">{{ pageTitle }}</h1>
      <RouterLink
        v-if="groups.length > 0"
        :to="{ path: '/library', query: { shelf: sentenceCase(name) } }"
        class="link"
      >
        Search, rename or archive them in the library
      </RouterLink>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <div class="columns">
      <div class="stack">
        <EmptyState v-if="items?.length === 0" :icon :title="`No ${name}s yet`" :text="invitation" />
        <section
          v-for="{ heading, members } in groups"
          :key="heading"
          class="stack gap-6"
          :aria-label="heading"
        >
          <h2>{{ heading }}</h2>
          <ul class="card ruled-list">
            <li v-for="item in members.slice(0, shown)" :key="item.id"><ItemLink :item /></li>
          </ul>
          <AppButton v-if="members.length > shown" @click="shown = Infinity"
            >Show all {{ members.length }}</AppButton
          >
        </section>
      </div>
      <div class="stack gap-8" role="group" :aria-label="`Begin a ${name}`">
        <StartCard
          :title="quick.title"
          :text="quick.text"
          :poster="quick.poster"
          @start="attempt(quick.start)"
        />
        <RouterLink v-for="{ label, text, to } in ways" :key="to" :to class="card other stack gap-2">
          <h3>{{ label }}</h3>
          <span class="soft small">{{ text }}</span>
        </RouterLink>
      </div>
    </div>
  </PageFrame>
</template>

<style scoped>
.columns {
  --aside: 380px;
}
.other {
  padding-block: 9px;
}
.other:hover {
  box-shadow: 0 0 0 2px var(--gold-bright);
}
</style>
