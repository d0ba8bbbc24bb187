<script setup lang="ts">
import { ask } from '../../app/ask';
import OpenedItem from '../library/OpenedItem.vue';
import ScenarioEditor from './ScenarioEditor.vue';

defineProps<{ id: number }>();
</script>

<template>
  <OpenedItem v-slot="{ opened }" :open="() => ask('scenario.open', { id })">
    <ScenarioEditor :opened="opened" />
  </OpenedItem>
</template>
