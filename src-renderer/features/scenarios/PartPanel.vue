<script setup lang="ts">
import { ChevronLeft, Copy, RotateCcw, RotateCw, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { sentenceCase } from '@shared/core/words';
import { findEntry, type Part } from '@shared/sandbox/draft';
import { turned, turnStepOn } from '@shared/sandbox/edits';
import { featureInWords } from '@shared/sandbox/shapes';
import { TERM_TITLES } from '@shared/sandbox/terms';
import HoverTip from '../../ui/HoverTip.vue';
import { useScenarioEditor } from './editor';
import FeatureFields from './FeatureFields.vue';
import TermFields from './TermFields.vue';
import UnitFields from './UnitFields.vue';
import WaveFields from './WaveFields.vue';

const { part } = defineProps<{ part: Exclude<Part, { kind: 'zone' }> }>();
const { setup, scene, change, choose, duplicate, remove } = useScenarioEditor();

const feature = computed(() => (part.kind === 'feature' ? setup.value.table.terrain[part.index] : undefined));
const term = computed(() => (part.kind === 'term' ? setup.value.victory[part.index] : undefined));
const unit = computed(() => (part.kind === 'unit' ? findEntry(setup.value, part.id) : null));
const wave = computed(() =>
  part.kind === 'wave' ? setup.value.armies[part.army].reinforcements?.[part.index] : undefined,
);

const title = computed(() => {
  if (feature.value) return sentenceCase(featureInWords(feature.value));
  return term.value ? TERM_TITLES[term.value.kind] : (unit.value?.entry.name ?? 'Reinforcements');
});
const actions = computed(() => {
  const turns = feature.value || unit.value?.wave === null;
  const copies = feature.value || unit.value || term.value?.kind === 'hold';
  return [
    turns && {
      label: 'Turn left',
      key: 'Q',
      icon: RotateCcw,
      run: () => change(turned(scene.value, part, -turnStepOn(setup.value.table))),
    },
    turns && {
      label: 'Turn right',
      key: 'E',
      icon: RotateCw,
      run: () => change(turned(scene.value, part, turnStepOn(setup.value.table))),
    },
    copies && { label: 'Duplicate', key: 'Ctrl+D', icon: Copy, run: duplicate },
    { label: 'Remove', key: 'Delete', icon: Trash2, run: remove },
  ].flatMap((action) => action || []);
});
</script>

<template>
  <section class="stack" aria-label="The chosen part">
    <header class="row">
      <IconButton :icon="ChevronLeft" label="Back to the list" @click="choose(null)" />
      <h3 class="grow clip">{{ title }}</h3>
      <HoverTip v-for="{ label, key, icon, run } in actions" :key="label" :text="`${label} (${key})`">
        <IconButton :icon :label @click="run" />
      </HoverTip>
    </header>
    <FeatureFields v-if="feature && part.kind === 'feature'" :feature :index="part.index" />
    <TermFields v-else-if="term && part.kind === 'term'" :term :index="part.index" />
    <WaveFields v-else-if="wave && part.kind === 'wave'" :wave :army="part.army" :index="part.index" />
    <UnitFields v-else-if="unit" v-bind="unit" />
  </section>
</template>

<style scoped>
header {
  gap: 0;
  margin: -4px -6px -4px -10px;
}
header .button {
  padding: 0 6px;
}
</style>
