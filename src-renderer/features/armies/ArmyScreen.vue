<script setup lang="ts">
import { ask } from '../../client/ask';
import OpenedItem from '../../items/OpenedItem.vue';
import ArmyBuilder from './ArmyBuilder.vue';

defineProps<{ id: number }>();
</script>

<template>
  <OpenedItem v-slot="{ opened }" :open="() => ask('army.open', { id })">
    <ArmyBuilder :opened="opened" />
  </OpenedItem>
</template>
