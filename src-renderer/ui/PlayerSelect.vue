<script setup lang="ts">
import { computed } from 'vue';
import { HUMAN } from '@shared/core/match/record';
import { sentenceCase } from '@shared/core/words';
import { LEVEL_HINTS, LEVELS, type Level } from '@shared/players/levels';
import { useSettings } from '../client/settings';

export type PlayerChoice = typeof HUMAN | Level;

const { player, offered = undefined } = defineProps<{
  side: string;
  player: string;
  offered?: readonly Level[] | undefined;
}>();
const emit = defineEmits<{ change: [player: PlayerChoice] }>();

const settings = useSettings();
// The random player is a baseline for experiments, and no opponent.
const levels = computed(() =>
  LEVELS.filter((level) => level === player || (offered?.includes(level) ?? level !== 'random')),
);
const hint = computed(() => LEVELS.flatMap((level) => (level === player ? LEVEL_HINTS[level] : []))[0]);

/** The level that he last chose is the one that a new game starts with. */
function choose(event: Event): void {
  const level = LEVELS.find((known) => known === (event.target as HTMLSelectElement).value);
  if (level) void settings.change({ opponent: level });
  emit('change', level ?? HUMAN);
}
</script>

<template>
  <select :aria-label="`Who plays ${side}`" :value="player" :title="hint" @change="choose">
    <option :value="HUMAN">Human</option>
    <option v-for="level in levels" :key="level" :value="level" :title="LEVEL_HINTS[level]">
      Computer: {{ sentenceCase(level) }}
    </option>
  </select>
</template>
