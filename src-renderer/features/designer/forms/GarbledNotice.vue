<script setup lang="ts">
import { FileCode, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { useNotices } from '../../../client/notices';
import { useDesigner } from '../designer';

/** One stray bracket can hide half of the forms, which looks like lost work. */
const { reading, history, view, apply } = useDesigner();
const line = computed(() => reading.value.faults[0]?.line ?? 1);
const earlier = computed(() => view.lastSound ?? history.value?.versions[0]?.text);

function goBack(text: string): void {
  if (apply(() => text.replace(/\r\n?/g, '\n')))
    useNotices().say('The design has gone back. Undo takes that back.');
}
</script>

<template>
  <div class="caution stack gap-8" role="status">
    <p>
      The text cannot be read near line {{ line }}, so the forms may leave out some of your game until it is
      mended.
    </p>
    <div class="row">
      <AppButton small :icon="FileCode" @click="Object.assign(view, { tab: 'Text', line })"
        >Show me the place</AppButton
      >
      <AppButton v-if="earlier !== undefined" small :icon="Undo2" data-once @click="goBack(earlier)">{{
        view.lastSound ? 'Go back to when it had no fault' : 'Go back to the last version'
      }}</AppButton>
    </div>
  </div>
</template>
