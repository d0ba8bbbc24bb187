<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { OpenReport } from '@shared/api/files';
import { ask } from '../../client/ask';
import { useAttempt } from '../../ui/attempt';
import PageFrame from '../../ui/PageFrame.vue';
import ReportEditor from './ReportEditor.vue';

const { id } = defineProps<{ id: number }>();

const { attempt, problem } = useAttempt();
const opened = shallowRef<OpenReport | null>(null);

watch(
  () => id,
  () => attempt(async () => (opened.value = await ask('report.open', { id }))),
  { immediate: true },
);
</script>

<template>
  <PageFrame :width="1160">
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <ReportEditor v-else-if="opened" :key="opened.item.id" :opened />
    <p v-else class="soft centred" role="status">Writing the report…</p>
  </PageFrame>
</template>
