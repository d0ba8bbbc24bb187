<script setup lang="ts">
import { ask } from '../../../client/ask';
import OpenedItem from '../../../items/OpenedItem.vue';
import PlanEditor from './PlanEditor.vue';

defineProps<{ id: number }>();
</script>

<template>
  <OpenedItem v-slot="{ opened }" :key="id" :open="() => ask('plan.open', { id })">
    <PlanEditor :opened="opened" />
  </OpenedItem>
</template>
