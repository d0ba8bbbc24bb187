<script setup lang="ts">
import { ChevronLeft, NotebookPen } from '@lucide/vue';
import { EditorContent } from '@tiptap/vue-3';
import { computed, nextTick, provide, ref } from 'vue';
import type { OpenReport } from '@shared/api/files';
import { counted } from '@shared/core/words';
import { wordCount } from '@shared/report/article';
import { useCatalog } from '../../client/catalog';
import { copyFigure } from '../../items/copying';
import { nounOf, pathOf } from '../../items/items';
import NotesDialog from '../../items/NotesDialog.vue';
import { blockAt } from './blocks';
import { REPORT } from './context';
import ReportExports from './ReportExports.vue';
import ReportToolbar from './ReportToolbar.vue';
import { useReport } from './use-report';

const { opened } = defineProps<{ opened: OpenReport }>();
const { item, source } = opened;

const APPENDICES = {
  match: 'the full log',
  season: 'every result',
  campaign: 'the whole record',
  general: 'all his orders',
};

const report = useReport(opened);
const { editor, manuscript, edits, outdated, unsaved } = report;
const canCloseIn = source.kind === 'match' && useCatalog().ruleSet(source.match.rules).tabletop !== undefined;
const isWritingNotes = ref(false);
const article = computed(() => manuscript.value.articleWith(edits.value));
const leftOut = computed(() => manuscript.value.leftOut(edits.value).length);

provide(REPORT, {
  manuscript,
  async copy(position) {
    // A picture of his own is given its key when it is saved.
    const before = editor.state.doc.children
      .slice(0, blockAt(editor, position).index)
      .filter(({ type }) => type.name === 'figure');
    await report.saved();
    await copyFigure(
      item.id,
      article.value.blocks.filter(({ kind }) => kind === 'figure')[before.length]?.key ?? '',
    );
  },
});

function retitle(part: 'title' | 'subtitle', { target }: Event): void {
  const text = (target as HTMLTextAreaElement).value.replace(/\s*\n\s*/g, ' ');
  report.change({ [part]: text === manuscript.value.report[part] ? null : text });
}

async function closeNotes(): Promise<void> {
  isWritingNotes.value = false;
  await nextTick();
  await report.refresh();
}

function showOutdated(): void {
  editor.view.dom.querySelector('.outdated')?.scrollIntoView({ block: 'center' });
}
</script>

<template>
  <div class="composer columns">
    <div class="sheet card">
      <ReportToolbar :report :can-close-in />
      <article aria-label="The report">
        <header class="centred">
          <input
            class="eyebrow"
            aria-label="Subtitle"
            maxlength="300"
            :value="article.subtitle"
            @input="retitle('subtitle', $event)"
          />
          <h1 :aria-label="article.title">
            <textarea
              aria-label="Title"
              rows="1"
              maxlength="300"
              :value="article.title"
              @input="retitle('title', $event)"
              @keydown.enter.prevent="editor.commands.focus('start')"
            />
          </h1>
        </header>
        <EditorContent :editor />
      </article>
    </div>

    <aside class="card stack">
      <AppButton :to="pathOf(item)" quiet small class="back" :icon="ChevronLeft"
        >Back to the {{ nounOf(item).toLowerCase() }}</AppButton
      >
      <h2>Make it yours</h2>
      <p v-if="unsaved" class="problem" role="alert">Your last change is not saved. {{ unsaved }}</p>
      <p v-else class="soft small">
        Click in the text and type. It is saved as you go, and has
        {{ counted(wordCount(article.blocks), 'word') }}.
      </p>
      <p v-if="outdated > 0" class="changed small" role="status">
        The record has changed under {{ counted(outdated, 'passage') }} of yours.
        <button type="button" class="link" @click="showOutdated">Show me</button>
      </p>
      <p v-if="leftOut > 0" class="soft small">
        You have dropped {{ counted(leftOut, 'piece') }}.
        <button type="button" class="link" @click="report.change({ dropped: [] })">Put back</button>
      </p>
      <label v-if="manuscript.report.appendix.length > 0" class="row small">
        <input
          type="checkbox"
          :checked="edits.appendix"
          @change="report.change({ appendix: !edits.appendix })"
        />
        End with {{ APPENDICES[source.kind] }}
      </label>
      <AppButton :icon="NotebookPen" @click="isWritingNotes = true">Notes and photographs</AppButton>
      <ReportExports :item :saved="report.saved" />
    </aside>

    <NotesDialog
      v-if="isWritingNotes"
      title="Notes and photographs"
      :subject="opened.story"
      @close="closeNotes"
    />
  </div>
</template>

<style scoped>
.composer {
  --aside: 280px;
}
.sheet {
  padding: 0;
}
article {
  padding: 20px 34px 34px;
  overflow-wrap: anywhere;
  user-select: text;
}
header input,
header textarea {
  width: 100%;
  padding: 2px;
  border-color: transparent;
  background: none;
  text-align: center;
}
header :is(input, textarea):hover {
  border-color: var(--line);
}
header textarea {
  min-height: 0;
  color: inherit;
  font: inherit;
  letter-spacing: inherit;
  resize: none;
  field-sizing: content;
}
aside {
  position: sticky;
  top: 16px;
  gap: 9px;
}
aside h2 {
  font-size: 15px;
}
.back {
  justify-self: start;
  margin-left: -10px;
}
.changed {
  padding-left: 8px;
  border-left: 3px solid var(--gold);
}
article :deep(.ProseMirror) {
  position: relative;
  outline: none;
  white-space: pre-wrap;
}
article :deep(.ProseMirror > *) {
  margin: 10px 0;
}
article :deep(.ProseMirror > p) {
  font: 16px/1.55 var(--font-prose);
}
article :deep(.ProseMirror > h2) {
  margin-top: 24px;
}
article :deep(.ProseMirror > h3) {
  margin: 16px 0 -4px;
}
article :deep(.ProseMirror-selectednode) {
  border-radius: 4px;
  outline: 2px solid var(--accent);
  outline-offset: 3px;
}
article :deep(.ProseMirror-hideselection *::selection) {
  background: transparent;
}
article :deep(.ProseMirror-focused .ProseMirror-gapcursor) {
  position: absolute;
  width: 24px;
  margin: -6px 0 0;
  border-top: 2px solid var(--ink);
  pointer-events: none;
}
article :deep(.ProseMirror > .outdated) {
  margin-left: -13px;
  padding-left: 10px;
  border-left: 3px solid var(--gold);
}
:global(.drop-line) {
  background: var(--accent);
}
</style>
