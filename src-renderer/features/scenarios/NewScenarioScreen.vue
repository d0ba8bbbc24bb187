<script setup lang="ts">
import { blankDraft, draftOf, type Draft } from '@shared/sandbox/draft';
import { sizeInWords } from '@shared/sandbox/shapes';
import { randomTable } from '@shared/space/random-table';
import { useCatalog } from '../../client/catalog';
import { useLengths } from '../../table/match/lengths';
import DraftPicture from './DraftPicture.vue';
import { anySeed, copyName, useCreateScenario } from './new-scenario';
import StartingPoints from './StartingPoints.vue';

interface Start {
  title: string;
  text: string;
  name: string;
  draft: Draft;
}

const catalog = useCatalog();
const inUserUnit = useLengths();
const draw = useCreateScenario();
function startsFor(id: string): Start[] {
  const blank = blankDraft(catalog, id);
  const { name, table } = randomTable(anySeed(), catalog.armoury(id).table);
  const size = inUserUnit(sizeInWords(table));
  return [
    { title: 'A bare table', text: size, name: 'New scenario', draft: blank },
    { title: 'A random table', text: size, name, draft: { ...blank, setup: { ...blank.setup, table } } },
    ...catalog.ruleSet(id).scenarios.map((it) => ({
      title: it.name,
      text: 'A copy, with its armies',
      name: copyName(it.name),
      draft: draftOf(catalog, it),
    })),
  ];
}
</script>

<template>
  <StartingPoints title="Draw a scenario" noun="scenario" :starts-for @pick="draw($event.name, $event.draft)">
    <template #picture="{ start }"><DraftPicture :draft="start.draft" cover class="picture" /></template>
  </StartingPoints>
</template>

<style scoped>
.picture {
  aspect-ratio: 1.45;
}
</style>
