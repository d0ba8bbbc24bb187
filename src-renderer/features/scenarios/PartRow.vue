<script setup lang="ts">
import type { Part } from '@shared/sandbox/draft';
import ListRow from '../../ui/ListRow.vue';
import { useScenarioEditor } from './editor';

defineProps<{ part: Part; title: string; text?: string }>();
const { seek } = useScenarioEditor();
</script>

<template>
  <ListRow :title :text @open="seek(part)"><slot /></ListRow>
</template>
