<script setup lang="ts">
import { computed } from 'vue';
import type { ArmyOnOffer } from './own-armies';

/** With a `prompt` it is a command, and goes back to showing that after each choice. */
const props = defineProps<{
  label: string;
  armies: readonly ArmyOnOffer[];
  value?: string;
  prompt?: string;
}>();
const emit = defineEmits<{ pick: [army: ArmyOnOffer] }>();

const groups = computed(() =>
  [
    { label: 'Your armies', armies: props.armies.filter(({ own }) => own) },
    { label: 'Ready-made', armies: props.armies.filter(({ own }) => !own) },
  ].filter(({ armies }) => armies.length > 0),
);

function pick(event: Event): void {
  const field = event.target as HTMLSelectElement;
  const army = props.armies.find(({ key }) => key === field.value);
  if (props.prompt) field.value = '';
  if (army) emit('pick', army);
}
</script>

<template>
  <select :aria-label="label" :value="value ?? ''" @change="pick">
    <option v-if="prompt" value="" disabled>{{ prompt }}</option>
    <optgroup v-for="group in groups" :key="group.label" :label="group.label">
      <option v-for="{ key, list } in group.armies" :key :value="key">{{ list.side.name }}</option>
    </optgroup>
  </select>
</template>
