<script setup lang="ts">
import { Camera, ListChecks, Monitor, Table2 } from '@lucide/vue';
import { ref } from 'vue';
import type { Viewpoint } from '@shared/kit/real-table/viewpoint';
import type { Edge } from '@shared/space/terrain';
import AppButton from '../../ui/AppButton.vue';
import PopoverPanel from '../../ui/PopoverPanel.vue';
import { useMatch } from '../match/match-store';
import PhotographDialog from './PhotographDialog.vue';
import type { TablePhotograph } from './table-photograph';

defineProps<{ seat: Viewpoint; photograph: TablePhotograph }>();
const emit = defineEmits<{ survey: [] }>();
const EDGES: Record<Edge, string> = { south: 'Bottom', north: 'Top', west: 'Left', east: 'Right' };

const store = useMatch();
const [open, photographing] = [ref(false), ref(false)];

function closing(run: () => unknown): void {
  open.value = false;
  run();
}
</script>

<template>
  <PopoverPanel v-model:open="open">
    <template #trigger>
      <button type="button" class="tool"><Table2 :size="16" />Your table</button>
    </template>
    <fieldset class="row gap-12">
      <legend>The edge of the picture that you sit at</legend>
      <label v-for="(label, edge) in EDGES" :key="edge" class="row gap-4">
        <input
          type="radio"
          name="edge"
          :checked="seat.edge === edge"
          @change="store.table && store.setTable({ ...store.table, edge })"
        />{{ label }}
      </label>
    </fieldset>
    <AppButton :icon="Camera" @click="closing(() => (photographing = true))"
      >Photograph of the table</AppButton
    >
    <AppButton :icon="ListChecks" @click="closing(() => emit('survey'))"
      >Say where everything stands</AppButton
    >
    <AppButton :icon="Monitor" @click="closing(() => store.setTable(null))"
      >Go on with it on screen</AppButton
    >
  </PopoverPanel>
  <PhotographDialog v-if="photographing" :seat :photograph @close="photographing = false" />
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
</style>
