<script setup lang="ts">
import { FileText, Plus } from '@lucide/vue';
import { edited, setting } from '@shared/designer/document/edits';
import { Source } from '@shared/designer/document/source';
import { valueAt } from '@shared/designer/document/values';
import { FILE_ORDER } from '@shared/designer/forms/pages';
import type { TextSection } from '@shared/designer/forms/text-sections';
import { useDesigner } from '../designer';

/** Parts of the game that have no forms, each with the way to its place in the text. */
defineProps<{ sections: readonly TextSection[] }>();
const { apply, editing, root, view } = useDesigner();

function open({ key }: TextSection): void {
  const text = editing.content.value;
  const start = new Source(text).trailTo(key).at(-1)?.start ?? 0;
  Object.assign(view, { tab: 'Text', line: text.slice(0, start).split('\n').length });
}

function begin(section: TextSection): void {
  apply((text) =>
    edited(text, [setting(section.key, section.starts({ root: root.value, path: [] }), FILE_ORDER)]),
  );
  open(section);
}
</script>

<template>
  <section class="card compact stack" aria-label="In the text">
    <header class="row">
      <h2>In the text</h2>
      <p class="grow soft small">
        These change no rule, and have no forms. A new name carries through to them.
      </p>
    </header>
    <div v-for="section in sections" :key="section.title" class="row">
      <p class="grow">
        <strong>{{ section.title }}.</strong> <span class="soft">{{ section.hint }}</span>
      </p>
      <AppButton
        v-if="valueAt(root, section.key) !== null"
        small
        :icon="FileText"
        :aria-label="`Open ${section.title} in the text`"
        @click="open(section)"
        >Open</AppButton
      >
      <AppButton
        v-else-if="section.starts({ root, path: [] }) !== null"
        small
        :icon="Plus"
        :aria-label="`Add an example of ${section.title}`"
        @click="begin(section)"
        >Add an example</AppButton
      >
    </div>
  </section>
</template>
