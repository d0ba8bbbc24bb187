<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { Group, Part } from '@shared/designer/forms/outline';
import ActionMenu from '../../../ui/ActionMenu.vue';
import { usePartActions } from './part-actions';
import PartList from './PartList.vue';
import PartName from './PartName.vue';
import PartNote from './PartNote.vue';
import PartSentence from './PartSentence.vue';
import { useSeeking } from './seeking';

/** One action or test. */
const props = defineProps<{ group: Group; part: Part }>();
const { actionsOn } = usePartActions();
useSeeking(useTemplateRef('head'), () => props.part);
</script>

<template>
  <section ref="head" class="card compact stack" :aria-label="part.title">
    <header class="row">
      <h2 class="grow">
        <PartName
          v-if="group.list.names && part.name !== null"
          :named="{ ...part, kind: group.list.names, name: part.name }"
          :noun="group.list.noun"
        />
      </h2>
      <ActionMenu :label="`More for ${part.title}`" :actions="actionsOn(group, part)" />
    </header>
    <PartSentence :part :lists="part.groups.filter(({ list }) => list.single)" />
    <PartNote :path="part.path" :title="part.title" />
  </section>
  <PartList
    v-for="inner in part.groups.filter(({ list, parts }) => !list.single || parts.length > 0)"
    :key="inner.list.title"
    :group="inner"
  />
</template>

<style scoped>
h2 {
  margin-left: -5px;
  font-size: 20px;
}
</style>
