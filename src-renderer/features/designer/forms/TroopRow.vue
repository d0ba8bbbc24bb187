<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { Group, Part } from '@shared/designer/forms/outline';
import ActionMenu from '../../../ui/ActionMenu.vue';
import { usePartActions } from './part-actions';
import PartName from './PartName.vue';
import PhraseBlank from './PhraseBlank.vue';
import { useSeeking } from './seeking';
import TroopPicture from './TroopPicture.vue';

const props = defineProps<{ group: Group; part: Part; index: number }>();
const { actionsOn } = usePartActions();
useSeeking(useTemplateRef('row'), () => props.part);
</script>

<template>
  <tr ref="row">
    <th scope="row">
      <span class="row gap-4">
        <TroopPicture :index class="picture" />
        <PartName :named="{ ...part, kind: 'troop', name: part.name ?? '' }" noun="troop type" class="name" />
      </span>
    </th>
    <td
      v-for="phrase in part.phrases.filter(({ clause }) => clause.field.kind === 'number')"
      :key="phrase.clause.key.join()"
    >
      <PhraseBlank :part :phrase :label="`${phrase.clause.label} of ${part.name}`" class="cell" />
    </td>
    <td><ActionMenu :label="`More for ${part.title}`" :actions="actionsOn(group, part)" /></td>
  </tr>
</template>

<style scoped>
.picture {
  width: 38px;
  height: 34px;
}
/* The name and the menu stay in view while many numbers scroll between them. */
th,
td:last-child {
  position: sticky;
  z-index: 1;
  inset-inline: 0;
  background: inherit;
}
th {
  padding: 3px 4px;
  font: 15px var(--font-prose);
}
.name {
  max-width: 130px;
}
td {
  padding: 3px 2px;
  text-align: center;
}
td :deep(.cell) {
  min-width: 40px;
}
</style>
