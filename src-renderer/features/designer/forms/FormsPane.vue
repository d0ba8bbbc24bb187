<script setup lang="ts">
import { computed } from 'vue';
import { SECTIONS } from '@shared/engine/file/game';
import { finishTyping } from '../../../ui/focus';
import { isUndo } from '../../../ui/hotkeys';
import { useDesigner } from '../designer';
import './blanks.css';
import GarbledNotice from './GarbledNotice.vue';
import PartList from './PartList.vue';
import PartNote from './PartNote.vue';
import PartSentence from './PartSentence.vue';
import RulePage from './RulePage.vue';
import TextSections from './TextSections.vue';
import TroopsPage from './TroopsPage.vue';

const { outline, view, editing, isGarbled } = useDesigner();
const shown = computed(() => outline.value.find(({ page }) => page.id === view.page));
const sentences = computed(() => shown.value?.sentences.filter(({ phrases }) => phrases.length > 0) ?? []);
const hasNote = computed(() => ['game', ...SECTIONS].includes(view.page));
const first = computed(() => shown.value?.groups[0]);
const rule = computed(() =>
  shown.value?.page.opensEach ? (first.value?.parts[view.index] ?? first.value?.parts.at(-1)) : undefined,
);

/** What is in a field is in the game already, so it is the game's history that an undo goes back in. */
function undoFromField(event: KeyboardEvent): void {
  if (!isUndo(event) || !(event.target as Element).matches('input, select')) return;
  event.preventDefault();
  finishTyping();
  editing.undo();
}
</script>

<template>
  <div
    v-if="shown"
    :key="rule ? `${view.page} ${view.index}` : view.page"
    class="page scrolls stack"
    @keydown="undoFromField"
  >
    <GarbledNotice v-if="isGarbled" />
    <RulePage v-if="rule && first" :group="first" :part="rule" />
    <TroopsPage v-else-if="view.page === 'troops' && first" :group="first" />
    <template v-else>
      <section v-if="sentences.length > 0" class="card compact stack" :aria-label="shown.page.title">
        <h2>{{ shown.page.title }}</h2>
        <PartSentence v-for="(part, index) in sentences" :key="index" :part />
        <PartNote v-if="hasNote" :path="view.page === 'game' ? [] : [view.page]" :title="shown.page.title" />
      </section>
      <PartList v-for="group in shown.groups" :key="group.list.title" :group />
      <TextSections v-if="shown.page.inText" :sections="shown.page.inText" />
    </template>
  </div>
</template>

<style scoped>
.page {
  gap: 10px;
  grid-auto-rows: max-content;
  padding: 12px 14px;
}
</style>
