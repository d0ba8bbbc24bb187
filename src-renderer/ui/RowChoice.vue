<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { Field, RecordsField } from '@shared/core/fields';
import type { Row } from '@shared/core/options';
import { rowInWords } from '@shared/workshop/changes';
import RecordDialog from './RecordDialog.vue';
import { withRow } from './records';

/** Picks one row of a table of records, or makes a new one. `kept` are rows from elsewhere, which join the table when picked. */
const props = defineProps<{
  option: Field;
  table: RecordsField;
  rows: readonly Row[];
  kept: readonly Row[];
  value: string;
}>();
const emit = defineEmits<{ change: [id: string, rows: readonly Row[]]; made: [row: Row] }>();

const making = shallowRef<Row | null>(null);
const all = computed(() =>
  [...props.rows, ...props.kept].filter(
    (row, at, rows) => rows.findIndex(({ id, name }) => id === row.id || name === row.name) === at,
  ),
);
const chosen = computed(() => props.rows.find(({ id }) => id === props.value));

function pick({ target }: Event): void {
  const row = all.value.find(({ id }) => id === (target as HTMLSelectElement).value);
  if (row) emit('change', row.id, props.rows.includes(row) ? props.rows : [...props.rows, row]);
}

function save(draft: Row): void {
  const made = withRow(props.table, all.value, draft).at(-1);
  if (!made) return;
  emit('change', made.id, [...props.rows, made]);
  emit('made', made);
}
</script>

<template>
  <div class="stack gap-4 line-above choice">
    <div class="row">
      <strong class="grow">{{ option.label }}</strong>
      <select :aria-label="option.label" :value @change="pick">
        <option v-for="row in all" :key="row.id" :value="row.id">{{ row.name }}</option>
      </select>
      <AppButton
        v-if="table.extendable && chosen"
        small
        :icon="Plus"
        @click="making = { ...chosen, id: '', name: '' }"
      >
        New {{ table.noun }}…
      </AppButton>
    </div>
    <small v-if="chosen" class="soft">{{ rowInWords(table, chosen) }}</small>
    <RecordDialog
      v-if="making"
      :table
      :row="making"
      :title="`A new ${table.noun}`"
      :save
      @close="making = null"
    />
  </div>
</template>

<style scoped>
.choice {
  padding: 6px 0;
}
strong {
  font-size: 13px;
  font-weight: 600;
}
select {
  max-width: 45%;
}
</style>
