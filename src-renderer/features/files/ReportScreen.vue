<script setup lang="ts">
import { ChevronLeft, ClipboardCopy, FileDown, ImagePlus } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { OpenReport } from '@shared/api/files';
import { articleOf } from '@shared/report';
import { figureColumns, type FigureChoice, type FigureChoices } from '@shared/report/article';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { copyFigure, copyReport } from '../../items/copying';
import { nounOf, pathOf } from '../../items/items';
import NotesDialog from '../../items/NotesDialog.vue';
import { saveFile, usePaper } from '../../items/saving';
import { useAttempt } from '../../ui/attempt';
import PageFrame from '../../ui/PageFrame.vue';
import PaperChoice from './PaperChoice.vue';
import ReportFigure from './ReportFigure.vue';

const { id } = defineProps<{ id: number }>();

const FORMS = { html: 'One web page', md: 'Markdown and pictures', pdf: 'PDF' };

const catalog = useCatalog();
const { attempt, working, problem } = useAttempt();
const paper = usePaper();
const report = shallowRef<OpenReport | null>(null);
const choices = shallowRef<FigureChoices>({});
const writing = ref(false);
const article = computed(() => report.value && articleOf(catalog, report.value.source));
const figures = computed(() => article.value?.blocks.filter((block) => block.kind === 'figure') ?? []);
const included = computed(() => figures.value.filter(({ key }) => choiceOf(key).shown).length);

async function load(): Promise<void> {
  report.value = await ask('report.open', { id });
  choices.value = report.value.choices;
}
void attempt(load);

function choiceOf(key: string): FigureChoice {
  return choices.value[key] ?? { shown: true, caption: null };
}

async function choose(changed: FigureChoices): Promise<void> {
  choices.value = { ...choices.value, ...changed };
  await ask('report.choose', { id, choices: changed });
}

function showAll(shown: boolean): Promise<void> {
  return choose(Object.fromEntries(figures.value.map(({ key }) => [key, { ...choiceOf(key), shown }])));
}
</script>

<template>
  <PageFrame :width="1160">
    <p v-if="problem && !report" class="problem" role="alert">{{ problem }}</p>
    <div v-if="report && article" class="composer columns">
      <article class="card stack" aria-label="The report">
        <header class="centred">
          <p class="eyebrow">{{ article.subtitle }}</p>
          <h1>{{ article.title }}</h1>
        </header>
        <template v-for="(block, at) in article.blocks" :key="block.kind === 'figure' ? block.key : at">
          <component :is="block.minor ? 'h3' : 'h2'" v-if="block.kind === 'heading'">{{
            block.text
          }}</component>
          <p v-else-if="block.kind === 'paragraph'" class="prose">{{ block.text }}</p>
          <ReportFigure
            v-else-if="block.kind === 'figure'"
            :figure="block"
            :choice="choiceOf(block.key)"
            @change="choose({ [block.key]: $event })"
            @copy="copyFigure(id, block.key)"
          />
          <template v-else>
            <table v-for="right in [figureColumns(block)]" :key="right.length" class="table">
              <thead>
                <tr>
                  <th v-for="(cell, column) in block.head" :key="column" :class="{ number: right[column] }">
                    {{ cell }}
                  </th>
                </tr>
              </thead>
              <tbody>
                <tr v-for="(row, line) in block.rows" :key="line">
                  <td v-for="(cell, column) in row" :key="column" :class="{ number: right[column] }">
                    {{ cell }}
                  </td>
                </tr>
              </tbody>
            </table>
          </template>
        </template>
      </article>

      <aside class="card stack">
        <AppButton :to="pathOf(report.item)" quiet small class="back" :icon="ChevronLeft">
          Back to the {{ nounOf(report.item).toLowerCase() }}
        </AppButton>
        <h2>Make it yours</h2>
        <div class="row small">
          <span class="grow soft">{{ included }} of {{ figures.length }} pictures</span>
          <button type="button" class="link" @click="showAll(true)">All</button>
          <button type="button" class="link" @click="showAll(false)">None</button>
        </div>
        <AppButton :icon="ImagePlus" @click="writing = true">Notes and photographs</AppButton>
        <h2>Paste it into a blog</h2>
        <AppButton :icon="ClipboardCopy" @click="copyReport(id)">Copy text and tables</AppButton>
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
          @click="attempt(() => saveFile({ of: { id }, product: 'report', format, paper }))"
        >
          {{ label }}…
        </AppButton>
        <p v-if="working" class="soft small" role="status">Drawing the pictures…</p>
        <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      </aside>

      <NotesDialog
        v-if="writing"
        title="Notes and photographs"
        :subject="report.story"
        @close="writing = false"
        @changed="load"
      />
    </div>
  </PageFrame>
</template>

<style scoped>
.composer {
  --aside: 270px;
}
article {
  padding: 26px 34px 34px;
  overflow-wrap: anywhere;
  user-select: text;
}
article h2 {
  margin-top: 14px;
}
aside {
  position: sticky;
  top: 16px;
  gap: 10px;
}
aside h2 {
  margin-top: 6px;
  font-size: 15px;
}
.back {
  justify-self: start;
  margin-left: -10px;
}
</style>
