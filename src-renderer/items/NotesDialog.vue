<script setup lang="ts">
import type { Subject } from '@shared/api/library';
import ModalDialog from '../ui/ModalDialog.vue';
import StoryEditor from './StoryEditor.vue';

defineProps<{ title: string; subject: Subject; prompt?: string }>();
defineEmits<{ changed: [] }>();
</script>

<template>
  <ModalDialog :title :width="680"><StoryEditor :subject :prompt @changed="$emit('changed')" /></ModalDialog>
</template>
