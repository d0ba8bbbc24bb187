<script setup lang="ts">
import { ref } from 'vue';
import { missionInWords } from '@shared/general/missions';
import ModalDialog from '../../../ui/ModalDialog.vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import { useGeneral } from './battle-store';

const RESULTS = [
  { value: 'mine', label: 'You won' },
  { value: 'draw', label: 'A draw' },
  { value: 'enemy', label: 'He won' },
] as const;

const store = useGeneral();
const result = ref<(typeof RESULTS)[number]['value']>(store.view.ahead ?? 'draw');
const typed = { result };

function end(): Promise<void> {
  return store.act({ type: 'end', winner: result.value === 'draw' ? null : result.value });
}
</script>

<template>
  <ModalDialog title="End the battle" verb="End it, and see his plan" :submit="end" :typed>
    <p>{{ missionInWords(store.view) }} The tally suggests this result, but your rules have the last word.</p>
    <SegmentedChoice v-model="result" label="Result" :choices="RESULTS" />
  </ModalDialog>
</template>
