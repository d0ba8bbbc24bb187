<script setup lang="ts">
import { HUMAN } from '@shared/core/match/record';
import { DEFAULT_LEVEL } from '@shared/opponents/levels';
import SegmentedChoice from './SegmentedChoice.vue';

export type PlayerChoice = typeof HUMAN | typeof DEFAULT_LEVEL;

defineProps<{ side: string; player: string }>();
const emit = defineEmits<{ change: [player: PlayerChoice] }>();

const CHOICES: { value: PlayerChoice; label: string }[] = [
  { value: HUMAN, label: 'Human' },
  { value: DEFAULT_LEVEL, label: 'Computer' },
];
</script>

<template>
  <SegmentedChoice
    :label="`Who plays ${side}`"
    :choices="CHOICES"
    :model-value="player === HUMAN ? HUMAN : DEFAULT_LEVEL"
    @update:model-value="emit('change', $event ?? HUMAN)"
  />
</template>
