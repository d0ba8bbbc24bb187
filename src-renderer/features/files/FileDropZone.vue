<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import { useRouter } from 'vue-router';

/** A file dropped on any screen goes to its import. */
const router = useRouter();
const hovering = ref(false);

/** A part of the screen that takes files itself, such as a story's photographs, has already claimed the event. */
function isOurs(event: DragEvent): boolean {
  hovering.value = !event.defaultPrevented && Boolean(event.dataTransfer?.types.includes('Files'));
  if (hovering.value) event.preventDefault();
  return hovering.value;
}

async function drop(event: DragEvent): Promise<void> {
  const file = isOurs(event) ? event.dataTransfer?.files[0] : undefined;
  hovering.value = false;
  if (!file) return;
  // Loaded only now, since the app's start waits for this component.
  const [{ openImportScreen }, { readImportFile }] = await Promise.all([
    import('./open-import'),
    import('./preview'),
  ]);
  await openImportScreen(await readImportFile(file), router);
}

useEventListener('dragover', isOurs);
useEventListener('dragleave', ({ relatedTarget }) => (hovering.value &&= relatedTarget !== null));
useEventListener('drop', drop);
</script>

<template>
  <div v-if="hovering" class="landing">
    <p class="card row"><FileUp :size="22" />Drop it to see what it holds. Nothing is stored yet.</p>
  </div>
</template>

<style scoped>
.landing {
  position: fixed;
  z-index: 90;
  inset: 8px;
  display: grid;
  place-items: center;
  border: 3px dashed var(--gold-bright);
  border-radius: var(--radius);
  background: #1f171080;
  pointer-events: none;
}
</style>
