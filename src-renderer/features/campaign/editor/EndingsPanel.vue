<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { freeNumber } from '@shared/campaign/plan/plan';
import type { Chain } from '@shared/campaign/template/chain';
import { LONGEST_PROSE } from '@shared/campaign/template/common';
import TextField from '../../../ui/TextField.vue';
import { usePlanEditor } from './plan-editor';
import RemovableSection from '../choices/RemovableSection.vue';

const { plan, amend } = usePlanEditor<Chain>();

function set(index: number, fields: Partial<Chain['endings'][number]>): void {
  amend(({ endings }) => Object.assign(endings[index] ?? {}, fields));
}

function add(): void {
  const id = `ending-${freeNumber('ending', plan.value.endings)}`;
  amend(({ endings }) => endings.unshift({ id, name: 'Another ending', won: true, text: '' }));
}
</script>

<template>
  <div class="stack">
    <AppButton :icon="Plus" @click="add">Add an ending</AppButton>
    <RemovableSection
      v-for="(ending, index) in plan.endings"
      :key="ending.id"
      :name="ending.name"
      @remove="amend(({ endings }) => endings.splice(index, 1))"
    >
      <template #head>
        <TextField class="grow" label="Ending" :value="ending.name" @change="set(index, { name: $event })" />
      </template>
      <TextField
        label="Epilogue"
        :value="ending.text"
        :rows="3"
        :longest="LONGEST_PROSE"
        @change="set(index, { text: $event })"
      />
      <label class="row whole"
        ><input type="checkbox" :checked="ending.won" @change="set(index, { won: !ending.won })" />The
        campaign is won</label
      >
    </RemovableSection>
    <TextField
      label="Epilogue if nobody is left"
      :value="plan.annihilation.text"
      :rows="3"
      :longest="LONGEST_PROSE"
      @change="amend(({ annihilation }) => (annihilation.text = $event))"
    />
  </div>
</template>
