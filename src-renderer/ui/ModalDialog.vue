<script setup lang="ts">
import { X } from '@lucide/vue';
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import { useRoute } from 'vue-router';
import { useAttempt } from './attempt';
import { useDraft, type DialogFields } from './drafts';
import { finishTyping } from './focus';

/**
 * With `submit` it is a form: Enter runs it, a refusal shows in place, and success closes it. What is `typed` in it is
 * there again when it is next opened, unless it was submitted or cancelled. A component that has this as its root need
 * not pass `close` on, since Vue hands the listener down.
 */
const {
  width = 460,
  title,
  submit,
  typed,
} = defineProps<{
  title: string;
  width?: number;
  submit?: () => unknown;
  typed?: DialogFields;
  verb?: string;
}>();
const emit = defineEmits<{ close: [] }>();
const { attempt, working, problem } = useAttempt();
const { resumed, startAfresh, keepOnClosing } = useDraft(`${useRoute().path} ${title}`, typed ?? {});

async function send(): Promise<void> {
  if (!submit || working.value) return;
  // Beforehand, since what is submitted may itself take the dialog away.
  keepOnClosing.value = false;
  if (await attempt(submit)) emit('close');
  else keepOnClosing.value = true;
}

/** A form stays open, and so does any dialog when the press is on a notice, which floats above it. */
function pressedOutside(event: Event): void {
  if (submit || (event.target instanceof Element && event.target.closest('.notices'))) event.preventDefault();
}

/** A box or a menu reports its value on `change`. Drawing the form again before that would put the old value back. */
function edited({ type, target }: Event): void {
  const isChoice = target instanceof Element && target.matches('select, [type=checkbox], [type=radio]');
  if (type === (isChoice ? 'change' : 'input')) problem.value = null;
}

function cancel(): void {
  keepOnClosing.value = false;
  emit('close');
}

function close(): void {
  finishTyping();
  emit('close');
}
</script>

<template>
  <DialogRoot open @update:open="close">
    <DialogPortal>
      <DialogOverlay class="modal-overlay" />
      <DialogContent
        class="modal card"
        :style="{ width: `${width}px` }"
        :aria-describedby="undefined"
        @interact-outside="pressedOutside"
      >
        <form novalidate @submit.prevent="send" @input="edited" @change="edited">
          <DialogTitle>{{ title }}</DialogTitle>
          <div class="modal-body stack"><slot /></div>
          <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
          <p v-if="resumed" class="soft small" role="status">
            This is as you left it, and has not been saved.
            <button type="button" class="link" @click="startAfresh">Start afresh</button>
          </p>
          <div v-if="submit || $slots.actions" class="row modal-actions">
            <slot name="actions" />
            <template v-if="submit">
              <AppButton @click="cancel">Cancel</AppButton>
              <AppButton type="submit" primary :disabled="working">{{ verb ?? 'Save' }}</AppButton>
            </template>
          </div>
          <IconButton class="modal-close" :icon="X" label="Close" @click="close" />
        </form>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.modal-overlay {
  position: fixed;
  z-index: 50;
  inset: 0;
  background: #150e0899;
}
.modal {
  position: fixed;
  z-index: 50;
  top: 50%;
  left: 50%;
  max-width: calc(100vw - 40px);
  padding: 20px 22px;
  translate: -50% -50%;
  outline: 0;
  box-shadow: var(--shadow-high);
}
.modal > form {
  display: flex;
  flex-direction: column;
  gap: 14px;
  max-height: calc(100vh - 80px);
}
.modal > form > h2 {
  padding-right: 32px;
}
.modal-body {
  position: relative;
  margin: -4px;
  padding: 4px;
  overflow-y: auto;
}
.modal-actions {
  justify-content: flex-end;
}
.modal-close {
  position: absolute;
  top: 16px;
  right: 14px;
}
</style>
