<script setup lang="ts">
import { X } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { TooltipProvider } from 'reka-ui';
import { defineAsyncComponent } from 'vue';
import { useRoute } from 'vue-router';
import { useConfirmation } from '../client/confirmation';
import { useManual } from '../client/manual';
import { useNotices } from '../client/notices';
import FileDropZone from '../features/files/FileDropZone.vue';
import { isUndo, useHotkeys } from '../ui/hotkeys';

const PrintDialogHost = defineAsyncComponent(() => import('../features/files/PrintDialogHost.vue'));
const ModalDialog = defineAsyncComponent(() => import('../ui/ModalDialog.vue'));

const ManualDialog = defineAsyncComponent(() => import('../features/manual/ManualDialog.vue'));

const [manual, route] = [useManual(), useRoute()];
const notices = useNotices();
const confirmation = useConfirmation();

// F1 is heard even in a field or a dialog.
useEventListener(window, 'keydown', ({ key }) => key === 'F1' && manual.openHere(route), { capture: true });
useHotkeys((event) => {
  const undoable = isUndo(event) && notices.notices.find(({ action }) => action?.label === 'Undo');
  if (undoable) void notices.accept(undoable);
  return Boolean(undoable);
}, window);
</script>

<template>
  <TooltipProvider :delay-duration="250" disable-hoverable-content>
    <RouterView :key="$route.path" />
    <FileDropZone />
    <PrintDialogHost />

    <ModalDialog
      v-if="confirmation.asking"
      :title="confirmation.asking.title"
      @close="confirmation.asking?.answer(false)"
    >
      <p>{{ confirmation.asking.text }}</p>
      <template #actions>
        <AppButton @click="confirmation.asking?.answer(false)">Cancel</AppButton>
        <AppButton class="danger" @click="confirmation.asking?.answer(true)">
          {{ confirmation.asking.verb }}
        </AppButton>
      </template>
    </ModalDialog>

    <ManualDialog v-if="manual.topic !== null" />
    <div class="notices" aria-live="assertive">
      <div
        v-for="notice in notices.notices"
        :key="notice.id"
        class="notice"
        :class="notice.tone"
        role="alert"
      >
        <span>{{ notice.text }}</span>
        <button v-if="notice.action" type="button" class="action" @click="notices.accept(notice)">
          {{ notice.action.label }}
        </button>
        <button type="button" aria-label="Dismiss" @click="notices.dismiss(notice.id)">
          <X :size="16" />
        </button>
      </div>
    </div>
  </TooltipProvider>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 100;
  inset: auto 0 64px;
  display: grid;
  justify-items: center;
  gap: 8px;
  pointer-events: none;
}
.notice {
  display: flex;
  gap: 12px;
  max-width: 620px;
  padding: 10px 14px;
  border-left: 4px solid var(--gold-bright);
  border-radius: var(--radius);
  background: var(--wood);
  color: var(--on-wood);
  box-shadow: var(--shadow-high);
  pointer-events: auto;
}
.action {
  color: var(--gold-bright);
  font-weight: 600;
  text-decoration: underline;
  white-space: nowrap;
}
.refusal,
.fault {
  border-color: #e2664f;
}
</style>
