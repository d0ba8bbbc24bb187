<script setup lang="ts">
import { ask } from '../../../client/ask';
import OpenedItem from '../../../items/OpenedItem.vue';
import ExperimentBench from './ExperimentBench.vue';

defineProps<{ id: number }>();
</script>

<template>
  <OpenedItem v-slot="{ opened }" :open="() => ask('experiment.open', { id })">
    <ExperimentBench :opened="opened" />
  </OpenedItem>
</template>
