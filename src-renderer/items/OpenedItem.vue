<script setup lang="ts" generic="Opened">
import { SearchX } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useAttempt } from '../ui/attempt';
import EmptyState from '../ui/EmptyState.vue';
import PageFrame from '../ui/PageFrame.vue';

/** Shows its slot once the item has been read, or else why it could not be. */
const props = defineProps<{ open: () => Promise<Opened> }>();
const read = shallowRef<{ opened: Opened }>();
const { attempt, problem } = useAttempt();
void attempt(async () => (read.value = { opened: await props.open() }));
</script>

<template>
  <slot v-if="read" :opened="read.opened" />
  <PageFrame v-else-if="problem">
    <EmptyState :icon="SearchX" title="That cannot be opened" :text="problem">
      <AppButton to="/library" primary>To the library</AppButton>
    </EmptyState>
  </PageFrame>
</template>
