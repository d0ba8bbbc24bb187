<script setup lang="ts">
import { computed, ref } from 'vue';
import { draftRules } from '@shared/designer/draft-rules';
import { ruleChanges } from '@shared/designer/forms/differences';
import type { Evidence } from '@shared/designer/playtest/battles';
import { comparePlay } from '@shared/designer/playtest/comparing';
import { readGame } from '@shared/engine/file/read-game';
import SelectMenu from '../../../ui/SelectMenu.vue';
import DifferenceTable from '../../workshop/playtest/DifferenceTable.vue';
import type { Trial } from './trial';
import TrialBar from './TrialBar.vue';

/** The first of the `versions` is the game as it stands. */
const { trial, versions } = defineProps<{
  trial: Trial;
  versions: readonly { name: string; text: string }[];
}>();
const choices = computed(() => versions.map(({ name }) => ({ value: name, label: name })));
const [pickedA, pickedB] = [ref(''), ref('')];
const b = computed(() => versions.find(({ name }) => name === pickedB.value) ?? versions[0]);
const a = computed(
  () =>
    versions.find(({ name }) => name === pickedA.value) ??
    versions.find(({ text }) => text !== b.value?.text) ??
    versions.at(-1),
);
const texts = computed(() => [a.value?.text ?? '', b.value?.text ?? ''] as const);
const changes = computed(() => ruleChanges(...texts.value));
const isPlayable = computed(() => texts.value.every((text) => readGame(text).game));

const played = computed(() => {
  const result = trial.result.value;
  if (!result?.texts.every((text, at) => text === texts.value[at])) return null;
  return comparePlay(
    [draftRules(texts.value[0]).game, draftRules(texts.value[1]).game],
    result.evidence as [Evidence, Evidence],
  );
});
</script>

<template>
  <section class="card compact stack" aria-label="Compare two versions">
    <header class="row wrap">
      <h2 class="grow">Compare</h2>
      <b>A</b><SelectMenu label="Version A" :value="a?.name ?? null" :choices @change="pickedA = $event" />
      <b>B</b><SelectMenu label="Version B" :value="b?.name ?? null" :choices @change="pickedB = $event" />
    </header>
    <h3 class="eyebrow">In the rules</h3>
    <ul aria-label="Changes to the rules" class="changes">
      <li v-for="({ title, was, now }, index) in changes" :key="index">
        <strong>{{ title }}</strong>
        <span>
          <del v-if="was !== null" class="soft">{{ was }}</del>{{ was !== null && now !== null ? ' → ' : ''
          }}<ins v-if="now !== null">{{ now }}</ins>
        </span>
      </li>
    </ul>
    <p v-if="changes.length === 0" class="soft">The rules of these two are the same.</p>
    <div class="row line-above">
      <h3 class="eyebrow grow">In play</h3>
      <TrialBar :trial :texts="isPlayable ? texts : null" verb="Play both" />
    </div>
    <p v-if="!isPlayable" class="problem">A version with faults cannot be played.</p>
    <p v-if="played" class="prose" role="status">{{ played.verdict }}</p>
  </section>
  <DifferenceTable v-if="played" :comparison="played.comparison" />
</template>

<style scoped>
h2 {
  font-size: 16px;
}
.changes li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr);
  gap: 12px;
  padding: 3px 0;
  overflow-wrap: anywhere;
}
ins {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--good-wash);
  text-decoration: none;
}
.line-above {
  padding-top: 10px;
}
</style>
