<script setup lang="ts">
import { ref } from 'vue';
import type { PaperUnit } from '@shared/campaign/real-table';
import { asPaperUnits, readRoster } from '@shared/campaign/typed-roster';
import { ask } from '../../client/ask';
import { useStored } from '../../client/stored';
import { addToDraft } from '../../ui/drafts';
import TypedRosterField from './TypedRosterField.vue';

/** Troops for a game that Sandtable does not have: an imported roster, a typed list, or both. */
const imported = useStored(() => ask('roster.list', {}), []);
const text = ref('');
const importedId = ref(0);
addToDraft({ text, importedId });

function units(): PaperUnit[] {
  const brought = imported.value.find(({ item }) => item.id === importedId.value)?.content;
  return [...(brought ? asPaperUnits(brought) : []), ...readRoster(text.value)];
}

defineExpose({ units });
</script>

<template>
  <label v-if="imported.length > 0" class="field">
    <span>An imported roster</span>
    <select v-model="importedId">
      <option :value="0">None</option>
      <option v-for="{ item } in imported" :key="item.id" :value="item.id">
        {{ item.name }}: {{ item.summary }}
      </option>
    </select>
  </label>
  <TypedRosterField v-model="text" />
</template>
