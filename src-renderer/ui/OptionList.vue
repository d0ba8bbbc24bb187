<script setup lang="ts">
import type { OptionTable, OptionValue, OptionValues, Row } from '@shared/core/options';
import OptionField from './OptionField.vue';
import RecordsField from './RecordsField.vue';

/** The model holds only what has been set. */
const { table } = defineProps<{ table: OptionTable; names: readonly string[] }>();
const values = defineModel<OptionValues>({ required: true });

function set(name: string, value: OptionValue): void {
  values.value = { ...values.value, [name]: value };
}
</script>

<template>
  <template v-for="(option, name) in Object.fromEntries(names.map((it) => [it, table[it]]))" :key="name">
    <RecordsField
      v-if="option?.kind === 'records'"
      :table="option"
      :rows="(values[name] ?? option.default) as Row[]"
      @change="set(name, $event)"
    />
    <OptionField
      v-else-if="option"
      :option
      :value="values[name] ?? option.default"
      marked
      @change="set(name, $event)"
    />
  </template>
</template>
