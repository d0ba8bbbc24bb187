<script setup lang="ts">
import type { Part } from '@shared/sandbox/draft';
import ListRow from '../../ui/ListRow.vue';
import { useEditor } from './editor';

defineProps<{ part: Part; title: string; text?: string }>();
const { seek } = useEditor();
</script>

<template>
  <ListRow :title :text @open="seek(part)"><slot /></ListRow>
</template>
