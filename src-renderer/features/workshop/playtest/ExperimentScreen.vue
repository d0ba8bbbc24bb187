<script setup lang="ts">
import { ask } from '../../../app/ask';
import OpenedItem from '../../library/OpenedItem.vue';
import ExperimentBench from './ExperimentBench.vue';

defineProps<{ id: number }>();
</script>

<template>
  <OpenedItem v-slot="{ opened }" :open="() => ask('experiment.open', { id })">
    <ExperimentBench :opened="opened" />
  </OpenedItem>
</template>
