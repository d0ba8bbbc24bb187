<script setup lang="ts">
import { computed } from 'vue';
import { fieldsOf, type KeyedField, type RecordsField as Records } from '@shared/core/fields';
import type { OptionTable, OptionValue, OptionValues, Row } from '@shared/core/options';
import OptionField from './OptionField.vue';
import RecordsField from './RecordsField.vue';
import RowChoice from './RowChoice.vue';

/** The model holds only what has been set. `saved` are other sets of options, whose rows may be picked here too. */
const {
  table,
  names,
  saved = [],
} = defineProps<{
  table: OptionTable;
  names: readonly string[];
  saved?: readonly OptionValues[];
}>();
const values = defineModel<OptionValues>({ required: true });
/** A new row has been made to be picked, and these options are what it takes to use it again. */
const emit = defineEmits<{ made: [name: string, options: OptionValues] }>();

type Table = KeyedField & Records;

const fields = computed(() =>
  names
    .flatMap((name) => fieldsOf(table).filter(({ key }) => key === name))
    .map((option) => ({ option, source: sourceOf(option) })),
);

/** The table that an option picks a row from, if it does. */
function sourceOf(option: KeyedField): Table | undefined {
  return fieldsOf(table).find((it): it is Table => option.kind === 'text' && it.key === option.rowOf);
}

function rowsIn(options: OptionValues, { key, default: usual }: Table): Row[] {
  return (options[key] ?? usual) as Row[];
}

function set(name: string, value: OptionValue): void {
  values.value = { ...values.value, [name]: value };
}

/** An option that picked a row which has gone is put back to its usual one. */
function setRows({ key }: Table, rows: readonly Row[]): void {
  const lost = fieldsOf(table)
    .filter((it) => sourceOf(it)?.key === key && !rows.some(({ id }) => id === values.value[it.key]))
    .map((it) => it.key);
  const kept = Object.entries(values.value).filter(([name]) => !lost.includes(name));
  values.value = { ...Object.fromEntries(kept), [key]: rows };
}

function pick(name: string, source: Table, id: string, rows: readonly Row[]): void {
  const hasGrown = rows.length > rowsIn(values.value, source).length;
  values.value = { ...values.value, [name]: id, ...(hasGrown && { [source.key]: rows }) };
}
</script>

<template>
  <template v-for="{ option, source } in fields" :key="option.key">
    <RecordsField
      v-if="option.kind === 'records'"
      :table="option"
      :rows="rowsIn(values, option)"
      @change="setRows(option, $event)"
    />
    <RowChoice
      v-else-if="source"
      :option
      :table="source"
      :rows="rowsIn(values, source)"
      :kept="saved.flatMap((options) => rowsIn(options, source))"
      :value="String(values[option.key] ?? option.default)"
      @change="(id, rows) => pick(option.key, source, id, rows)"
      @made="emit('made', $event.name, { [option.key]: $event.id, [source.key]: [$event] })"
    />
    <OptionField
      v-else
      :option
      :value="values[option.key] ?? option.default"
      marked
      @change="set(option.key, $event)"
    />
  </template>
</template>
