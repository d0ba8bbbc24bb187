<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import type { RuleSet } from '@shared/kit/rule-set';
import { blankDraft, draftOf, type Draft } from '@shared/sandbox/draft';
import { sizeInWords } from '@shared/sandbox/shapes';
import { randomTable } from '@shared/space/random-table';
import { useCatalog } from '../../client/catalog';
import { useLengths } from '../../table/match/lengths';
import PageFrame from '../../ui/PageFrame.vue';
import { useFavouriteRules } from '../armies/favourite-rules';
import RulesChoice from '../armies/RulesChoice.vue';
import DraftPicture from './DraftPicture.vue';
import { anySeed, copyName, useDraw } from './starting';

interface Start {
  title: string;
  text: string;
  name: string;
  draft: Draft;
}

const catalog = useCatalog();
function startsFor({ id, scenarios }: RuleSet): Start[] {
  const blank = blankDraft(catalog, id);
  const { name, table } = randomTable(anySeed(), catalog.armoury(id).table);
  const size = sizeInWords(table);
  return [
    { title: 'A bare table', text: size, name: 'New scenario', draft: blank },
    { title: 'A random table', text: size, name, draft: { ...blank, setup: { ...blank.setup, table } } },
    ...scenarios.map((it) => ({
      title: it.name,
      text: 'A copy, with its armies',
      name: copyName(it.name),
      draft: draftOf(catalog, it),
    })),
  ];
}

const measured = useLengths();
const draw = useDraw();
const { rules } = storeToRefs(useFavouriteRules());
const starts = computed(() => startsFor(catalog.ruleSet(rules.value)));
</script>

<template>
  <PageFrame>
    <header>
      <h1>Draw a scenario</h1>
      <p class="soft">Choose what to start from. All of it can be changed, and it is saved as you go.</p>
    </header>
    <section class="stack" aria-label="A new scenario">
      <div class="row gap-12">
        <h2>A new scenario for</h2>
        <RulesChoice v-model="rules" />
      </div>
      <div class="tiles">
        <button
          v-for="{ title, text, name, draft } in starts"
          :key="title"
          type="button"
          class="card tile"
          data-once
          @click="draw(name, draft)"
        >
          <DraftPicture :draft cover class="picture" />
          <span class="words">
            <strong class="clip">{{ title }}</strong>
            <span class="soft small clip">{{ measured(text) }}</span>
          </span>
        </button>
      </div>
    </section>
  </PageFrame>
</template>

<style scoped>
.tiles {
  grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
}
.picture {
  aspect-ratio: 1.45;
}
</style>
