<script setup lang="ts">
import { Pencil, Plus, RotateCcw, Trash2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { fieldsOf, type RecordsField } from '@shared/core/fields';
import type { Row } from '@shared/core/options';
import { isSameJson } from '@shared/core/same-json';
import { rowInWords } from '@shared/workshop/changes';
import RecordDialog from './RecordDialog.vue';
import { withRow } from './records';

const { table, rows } = defineProps<{ table: RecordsField; rows: readonly Row[] }>();
const emit = defineEmits<{ change: [rows: readonly Row[]] }>();

const editing = shallowRef<Row | null>(null);
const usual = computed(() => new Map((table.default as Row[]).map((row) => [row.id, row])));
const article = computed(() => (/^[aeiou]/.test(table.noun) ? 'an' : 'a'));

function isChanged(row: Row): boolean {
  return !isSameJson(row, usual.value.get(row.id));
}

function add(): void {
  const [like] = rows;
  const cells = fieldsOf(table.columns).map((column) => [column.key, column.default ?? like?.[column.key]]);
  editing.value = { ...(Object.fromEntries(cells) as Row), id: '', name: '' };
}

function save(row: Row): void {
  emit('change', withRow(table, rows, row));
}

function drop({ id }: Row): void {
  emit(
    'change',
    rows.flatMap((row) => (row.id === id ? (usual.value.get(id) ?? []) : row)),
  );
}
</script>

<template>
  <section class="records stack gap-4 line-above" :aria-label="table.label">
    <div class="row">
      <span class="grow">
        <strong>{{ table.label }}</strong>
        <small class="soft">{{ table.description }}</small>
      </span>
      <AppButton v-if="table.extendable" small :icon="Plus" @click="add">
        Add {{ article }} {{ table.noun }}
      </AppButton>
    </div>
    <div v-for="row in rows" :key="row.id" class="row record" :class="{ changed: isChanged(row) }">
      <p class="grow small">
        <b>{{ row.name }}.</b> {{ rowInWords(table, row) }}
      </p>
      <IconButton
        v-if="isChanged(row)"
        class="soft"
        :icon="usual.has(row.id) ? RotateCcw : Trash2"
        :label="`${usual.has(row.id) ? 'Put back the usual' : 'Remove'}: ${row.name}`"
        :title="usual.has(row.id) ? 'Put back the usual' : 'Remove'"
        @click="drop(row)"
      />
      <IconButton
        class="soft"
        :icon="Pencil"
        :label="`Edit ${row.name}`"
        title="Edit"
        @click="editing = row"
      />
    </div>
    <RecordDialog
      v-if="editing"
      :table
      :row="editing"
      :title="editing.name || `A new ${table.noun}`"
      :save
      @close="editing = null"
    />
  </section>
</template>

<style scoped>
.records {
  padding: 6px 0;
}
strong {
  display: block;
  font-size: 13px;
  font-weight: 600;
}
.record {
  gap: 0;
  padding: 3px 2px 3px 10px;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--sunken) 50%, transparent);
  overflow-wrap: anywhere;
}
.changed {
  background: var(--gold-wash);
}
</style>
