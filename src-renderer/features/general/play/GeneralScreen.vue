<script setup lang="ts">
import OpenedItem from '../../../items/OpenedItem.vue';
import { useGeneral } from './battle-store';
import GeneralBattle from './GeneralBattle.vue';

const { id } = defineProps<{ id: number }>();
const store = useGeneral();
</script>

<template>
  <OpenedItem :open="() => store.open(id)"><GeneralBattle /></OpenedItem>
</template>
