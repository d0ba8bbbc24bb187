<script setup lang="ts">
import { NotebookPen } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { total } from '@shared/core/totals';
import { counted, percent } from '@shared/core/words';
import { textAt, valueAt } from '@shared/designer/document/values';
import type { Group, Part } from '@shared/designer/forms/outline';
import ActionMenu from '../../../ui/ActionMenu.vue';
import { useDesigner } from '../designer';
import { usePartActions } from './part-actions';
import PartName from './PartName.vue';
import PartNote from './PartNote.vue';
import PartSentence from './PartSentence.vue';
import { useSeeking } from './seeking';

const props = defineProps<{ group: Group; part: Part; index: number }>();
const { lineOdds } = useDesigner();
const { actionsOn } = usePartActions();
useSeeking(useTemplateRef('row'), () => props.part);

const isNoting = ref(false);
const canNote = computed(() => valueAt(props.part.root, props.part.path) instanceof Map);
const hasNote = computed(
  () => isNoting.value || textAt(props.part.root, [...props.part.path, 'about']) !== '',
);
const chance = computed(() => {
  const { path, chances } = lineOdds.value ?? {};
  return [...(path ?? []), 'results'].join() === props.group.path.join() ? chances?.[props.index] : undefined;
});
const cost = computed(() => {
  const { root, phrases } = props.part;
  if (props.group.list.names !== 'army') return null;
  const points = total(
    phrases,
    ({ value, clause }) => Number(value) * Number(valueAt(root, ['troops', ...clause.key, 'points'])),
  );
  return points > 0 ? counted(Math.round(points * 10) / 10, 'point') : null;
});
</script>

<template>
  <li ref="row" class="row align-top" :aria-label="part.title">
    <div class="grow stack gap-4">
      <PartSentence :part :lists="part.groups" :lower="part.name !== null">
        <template v-if="group.list.names && part.name !== null">
          <PartName :named="{ ...part, kind: group.list.names, name: part.name }" :noun="group.list.noun" />{{
            ['roll', 'choice', 'army', 'unit'].includes(group.list.names) ? ': ' : ' '
          }}
        </template>
      </PartSentence>
      <PartNote
        v-if="hasNote"
        :path="part.path"
        :title="part.title"
        @focus="isNoting = true"
        @blur="isNoting = false"
      />
      <template v-for="inner in part.groups" :key="inner.list.title">
        <div v-if="inner.parts.length > 0" class="inner">
          <p class="eyebrow">{{ inner.list.title }}</p>
          <ul>
            <PartRow v-for="(it, at) in inner.parts" :key="at" :group="inner" :part="it" :index="at" />
          </ul>
        </div>
      </template>
    </div>
    <span
      v-if="chance !== undefined"
      class="chip figure"
      title="Its chance, for the troops and the circumstances in the odds"
      >{{ percent(chance) }}</span
    >
    <span v-if="cost" class="chip figure">{{ cost }}</span>
    <ActionMenu
      :label="`More for ${part.title}`"
      :actions="[
        canNote &&
          !hasNote && { label: 'Add your own words', icon: NotebookPen, run: () => (isNoting = true) },
        ...actionsOn(group, part),
      ]"
    />
  </li>
</template>

<style scoped>
li {
  padding: 5px 0;
  border-top: 1px solid var(--line);
}
.inner {
  padding-left: 14px;
  border-left: 2px solid var(--line);
}
.inner li {
  padding: 2px 0;
  border: 0;
}
.chip {
  margin-top: 6px;
}
</style>
