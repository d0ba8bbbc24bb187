<script setup lang="ts" generic="Value extends string | number">
import type { SelectOption } from './choices';
import SelectMenu from './SelectMenu.vue';

/** One of a list. With `blank`, there is a first choice of none. */
defineProps<{
  label: string;
  value: Value | null | undefined;
  choices: readonly SelectOption<Value>[];
  blank?: string;
}>();
const emit = defineEmits<{ change: [value: Value]; 'update:value': [value: Value]; clear: [] }>();

/** A parent may either bind `v-model:value` or listen for `change`. */
function take(value: Value): void {
  emit('update:value', value);
  emit('change', value);
}
</script>

<template>
  <label class="choice-field captioned">
    <span class="caption">{{ label }}</span>
    <SelectMenu :label :value :choices :blank reverts @change="take" @clear="emit('clear')" />
  </label>
</template>

<style scoped>
select {
  padding-inline: 5px;
}
</style>
