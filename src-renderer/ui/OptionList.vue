<script setup lang="ts">
import { computed } from 'vue';
import { fieldsOf } from '@shared/core/fields';
import type { OptionTable, OptionValue, OptionValues, Row } from '@shared/core/options';
import OptionField from './OptionField.vue';
import RecordsField from './RecordsField.vue';

/** The model holds only what has been set. */
const { table, names } = defineProps<{ table: OptionTable; names: readonly string[] }>();
const values = defineModel<OptionValues>({ required: true });

const fields = computed(() => names.flatMap((name) => fieldsOf(table).filter(({ key }) => key === name)));

function set(name: string, value: OptionValue): void {
  values.value = { ...values.value, [name]: value };
}
</script>

<template>
  <template v-for="option in fields" :key="option.key">
    <RecordsField
      v-if="option.kind === 'records'"
      :table="option"
      :rows="(values[option.key] ?? option.default) as Row[]"
      @change="set(option.key, $event)"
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
