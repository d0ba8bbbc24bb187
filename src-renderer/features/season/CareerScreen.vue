<script setup lang="ts">
import type { CareerKind } from '@shared/season/hall-of-fame';
import { ask } from '../../client/ask';
import OpenedItem from '../../items/OpenedItem.vue';
import PageFrame from '../../ui/PageFrame.vue';
import CareerRecord from './CareerRecord.vue';

defineProps<{ kind: CareerKind; careerKey: string }>();
</script>

<template>
  <OpenedItem v-slot="{ opened }" :open="() => ask('season.career', { kind, key: careerKey })">
    <PageFrame><CareerRecord :page="opened" :kind /></PageFrame>
  </OpenedItem>
</template>
