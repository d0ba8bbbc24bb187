<script setup lang="ts">
import { computed } from 'vue';
import { pageOf } from '../view';
import { useDesigner } from '../designer';
import AddPart from './AddPart.vue';

const { outline, view, reading, root } = useDesigner();
const faulty = computed(() =>
  reading.value.faults.filter(({ path }) => path.length > 0).map(({ path }) => pageOf(root.value, path)),
);

function isFaulty(page: string, index?: number): boolean {
  return faulty.value.some((it) => it.page === page && (index ?? it.index) === it.index);
}
</script>

<template>
  <nav class="scrolls" aria-label="Parts of the game">
    <template v-for="{ page, groups: [group] } in outline" :key="page.id">
      <p v-if="page.heading" class="each eyebrow">{{ page.heading }}</p>
      <div v-if="page.opensEach && group" class="each" role="group" :aria-label="page.title">
        <p class="eyebrow">{{ page.title }}</p>
        <button
          v-for="(part, index) in group.parts"
          :key="index"
          type="button"
          class="hoverable clip"
          :class="{ faulty: isFaulty(page.id, index) }"
          :aria-current="view.page === page.id && Math.min(view.index, group.parts.length - 1) === index"
          @click="Object.assign(view, { page: page.id, index })"
        >
          {{ part.title }}
        </button>
        <AddPart :group quiet />
      </div>
      <button
        v-else-if="!page.isIdle?.(root)"
        type="button"
        class="hoverable"
        :class="{ faulty: isFaulty(page.id) }"
        :aria-current="view.page === page.id"
        @click="Object.assign(view, { page: page.id, index: 0 })"
      >
        {{ page.title }}
      </button>
    </template>
  </nav>
</template>

<style scoped>
nav {
  padding: 10px 8px;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
.hoverable {
  display: block;
  width: 100%;
  padding: 3px 10px;
  font-weight: 550;
}
.each {
  margin: 6px 0;
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
div.each:has(+ button) {
  padding-bottom: 6px;
  border-bottom: 1px solid var(--line);
}
.eyebrow {
  padding-inline: 10px;
  margin-bottom: 3px;
}
[aria-current='true'] {
  background: var(--gold-wash);
  box-shadow: inset 3px 0 var(--accent);
}
.faulty {
  color: var(--bad);
}
.faulty::after {
  content: ' ●' / ' has a fault';
}
</style>
