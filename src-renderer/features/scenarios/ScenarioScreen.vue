<script setup lang="ts">
import { ask } from '../../client/ask';
import OpenedItem from '../../items/OpenedItem.vue';
import ScenarioEditor from './ScenarioEditor.vue';

defineProps<{ id: number }>();
</script>

<template>
  <OpenedItem v-slot="{ opened }" :open="() => ask('scenario.open', { id })">
    <ScenarioEditor :opened="opened" />
  </OpenedItem>
</template>
