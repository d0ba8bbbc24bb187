<script setup lang="ts">
import { computed, ref } from 'vue';
import { isStruck, recordOf, verdictFor, type Verdict } from '@shared/campaign/battle/battle';
import { chronicleOf, type Chapter } from '@shared/campaign/chronicle/chronicle';
import { sideOf } from '@shared/campaign/record/campaign';
import type { Side } from '@shared/core/side';
import { useCatalog } from '../../../client/catalog';
import { dayInWords } from '../../../ui/dates';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';
import ChapterStory from '../ChapterStory.vue';
import VerdictChip from '../VerdictChip.vue';
import BattleLinks from './BattleLinks.vue';

/** A long chronicle opens at its latest chapters. */
const PAGE = 60;

interface Told extends Chapter {
  date: string | null;
  victor: Side | null;
  verdict: Verdict | null;
}

const catalog = useCatalog();
const store = useCampaign();
const shown = ref(PAGE);
const all = computed(() => chronicleOf(catalog, store.campaign));
const chapters = computed(() =>
  all.value.slice(-shown.value).map((chapter): Told => {
    const { campaign, viewer } = store;
    const { battle, part } = chapter;
    const { winner = null, date = null } = battle ? recordOf(campaign, battle) : {};
    return {
      ...chapter,
      date: date ?? store.stories[part]?.date ?? null,
      victor: winner === null || (battle && isStruck(battle)) ? null : sideOf(campaign, winner),
      verdict: battle && viewer ? verdictFor(campaign, battle, viewer) : null,
    };
  }),
);

function turnTo(part: string): void {
  document.getElementById(`chapter-${part}`)?.scrollIntoView({ block: 'start' });
}
</script>

<template>
  <div class="chronicle">
    <article class="card prose" aria-label="The chronicle">
      <AppButton v-if="all.length > shown" class="earlier" @click="shown += PAGE * 2">
        Earlier chapters
      </AppButton>
      <section
        v-for="chapter in chapters"
        :id="`chapter-${chapter.part}`"
        :key="chapter.part"
        class="stack gap-6"
        :class="chapter.kind"
      >
        <span class="mark"
          ><SideBadge v-if="chapter.victor" :side="chapter.victor" :size="26" /><i v-else
        /></span>
        <div class="row">
          <h2>{{ chapter.title }}</h2>
          <VerdictChip v-if="chapter.verdict" :verdict="chapter.verdict" />
          <span v-if="chapter.date" class="soft date">{{ dayInWords(chapter.date) }}</span>
        </div>
        <p v-for="(paragraph, index) in chapter.paragraphs" :key="index">{{ paragraph }}</p>
        <ChapterStory :part="chapter.part" :title="chapter.title">
          <BattleLinks v-if="chapter.battle" :battle="chapter.battle" />
        </ChapterStory>
      </section>
      <p v-if="!store.campaign.course.ending" class="soft">
        <em>The chronicle writes itself as the campaign goes on.</em>
      </p>
    </article>
    <nav class="contents" aria-label="Chapters">
      <span class="eyebrow">Contents</span>
      <button
        v-for="{ part, title, kind, victor } in chapters"
        :key="part"
        type="button"
        class="row hoverable"
        :class="{ soft: kind !== 'battle' }"
        @click="turnTo(part)"
      >
        <SideBadge v-if="victor" :side="victor" :size="16" /><span class="clip">{{ title }}</span>
      </button>
    </nav>
  </div>
</template>

<style scoped>
.chronicle {
  display: grid;
  grid-template-columns: minmax(0, 860px) 280px;
  align-items: start;
  justify-content: center;
  gap: 24px;
}
article {
  padding: 26px 40px 28px 44px;
}
.earlier {
  margin-bottom: 18px;
}
section {
  position: relative;
  padding: 0 0 22px 30px;
  border-left: 2px solid var(--line);
  scroll-margin-top: 16px;
  overflow-wrap: anywhere;
}
.mark {
  position: absolute;
  top: 0;
  left: -14px;
  display: grid;
  place-items: center;
  width: 26px;
  height: 26px;
}
i {
  width: 10px;
  height: 10px;
  background: var(--line-strong);
  box-shadow: 0 0 0 4px var(--surface);
  rotate: 45deg;
}
:is(.opening, .epilogue) i {
  background: var(--gold-bright);
}
:is(.turn, .ruling, .news) h2 {
  color: var(--ink-soft);
  font-size: 16px;
  line-height: 26px;
}
.ruling p {
  font-style: italic;
}
.epilogue {
  border-color: transparent;
}
:is(.opening, .epilogue) > p:first-of-type::first-letter {
  margin-right: 8px;
  color: var(--accent-ink);
  font-family: var(--font-display);
  initial-letter: 2;
}
.date {
  margin-left: auto;
  font: 13px var(--font-text);
  white-space: nowrap;
}
.contents {
  position: sticky;
  top: 12px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-height: calc(100vh - 190px);
  overflow-y: auto;
  font-size: 13px;
}
.contents button {
  padding: 3px 6px;
}
</style>
