<script setup lang="ts" generic="Value extends string | number">
import { nextTick } from 'vue';

/** One of a list. With `blank`, there is a first choice of none. */
const props = defineProps<{
  label: string;
  value: Value | null | undefined;
  choices: readonly { value: Value; label: string; hint?: string }[];
  blank?: string;
}>();
const emit = defineEmits<{ change: [value: Value]; 'update:value': [value: Value]; clear: [] }>();

/** A parent may either bind `v-model:value` or listen for `change`. */
function take(value: Value): void {
  emit('update:value', value);
  emit('change', value);
}

async function read(event: Event): Promise<void> {
  const field = event.target as HTMLSelectElement;
  const chosen = props.choices.find(({ value }) => String(value) === field.value);
  if (chosen) take(chosen.value);
  else emit('clear');
  await nextTick();
  field.value = String(props.value ?? '');
}
</script>

<template>
  <label class="choice-field captioned">
    <span class="caption">{{ label }}</span>
    <select :aria-label="label" :value="value ?? ''" @change="read">
      <option v-if="blank" value="">{{ blank }}</option>
      <option v-for="choice in choices" :key="choice.value" :value="choice.value" :title="choice.hint">
        {{ choice.label }}
      </option>
    </select>
  </label>
</template>

<style scoped>
select {
  padding-inline: 5px;
}
</style>
