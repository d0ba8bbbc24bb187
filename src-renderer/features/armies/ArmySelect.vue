<script setup lang="ts">
import { computed } from 'vue';
import SelectMenu from '../../ui/SelectMenu.vue';
import type { ArmyOnOffer } from './own-armies';

/** With a `prompt` it is a command, and goes back to showing that after each choice. */
const props = defineProps<{
  label: string;
  armies: readonly ArmyOnOffer[];
  value?: string;
  prompt?: string;
}>();
const emit = defineEmits<{ pick: [army: ArmyOnOffer] }>();

const choices = computed(() =>
  props.armies.map(({ key, own, list }) => ({
    value: key,
    label: list.side.name,
    group: own ? 'Your armies' : 'Ready-made',
  })),
);

function pick(picked: string): void {
  const army = props.armies.find(({ key }) => key === picked);
  if (army) emit('pick', army);
}
</script>

<template>
  <SelectMenu :label :value :prompt :choices :reverts="!!prompt" @change="pick" />
</template>
