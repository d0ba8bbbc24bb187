<script setup lang="ts" generic="Value extends string | number">
import { computed, nextTick } from 'vue';
import type { SelectOption } from './choices';

/** A bare drop-down menu. `ChoiceField` is one with a caption. */
const props = defineProps<{
  label: string;
  value?: Value | null;
  choices: readonly SelectOption<Value>[];
  /** A first choice of none, which sends `clear`. */
  blank?: string;
  /** What it shows while it has no value. This cannot be chosen. */
  prompt?: string;
  /** It shows `value` again after each choice, so one that is not taken does not stay. */
  reverts?: boolean;
}>();
const emit = defineEmits<{ change: [value: Value]; clear: [] }>();

const groups = computed(() => Map.groupBy(props.choices, ({ group }) => group));

async function read(event: Event): Promise<void> {
  const field = event.target as HTMLSelectElement;
  const chosen = props.choices.find(({ value }) => String(value) === field.value);
  if (chosen) emit('change', chosen.value);
  else emit('clear');
  await nextTick();
  if (props.reverts) field.value = String(props.value ?? '');
}
</script>

<template>
  <select :aria-label="label" :value="value ?? ''" @change="read">
    <option v-if="blank || prompt" value="" :disabled="!blank">{{ blank || prompt }}</option>
    <template v-for="[group, members] in groups" :key="group">
      <optgroup v-if="group" :label="group">
        <option v-for="it in members" :key="it.value" :value="it.value">{{ it.label }}</option>
      </optgroup>
      <option v-for="it in members" v-else :key="it.value" :value="it.value" :title="it.hint">
        {{ it.label }}
      </option>
    </template>
  </select>
</template>
