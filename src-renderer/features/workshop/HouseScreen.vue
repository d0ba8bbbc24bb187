<script setup lang="ts">
import { ask } from '../../client/ask';
import OpenedItem from '../../items/OpenedItem.vue';
import HouseEditor from './HouseEditor.vue';

defineProps<{ id: number }>();
</script>

<template>
  <OpenedItem v-slot="{ opened }" :open="() => ask('house.open', { id })">
    <HouseEditor :opened="opened" />
  </OpenedItem>
</template>
