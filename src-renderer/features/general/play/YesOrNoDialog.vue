<script setup lang="ts">
import { ref } from 'vue';
import { LIKELIHOODS } from '@shared/general/mind/advice';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useGeneral } from './battle-store';

const emit = defineEmits<{ close: [] }>();
const store = useGeneral();
const question = ref('');

function roll(chance: number): Promise<void> {
  emit('close');
  return store.act({ type: 'ask', question: question.value, chance });
}
</script>

<template>
  <ModalDialog title="Yes or no?" :width="680" @close="emit('close')">
    <p>Think of your question, and say how likely a yes is.</p>
    <div class="row">
      <AppButton
        v-for="{ name, chance } in LIKELIHOODS"
        :key="name"
        large
        class="grow"
        data-once
        @click="roll(chance)"
        >{{ name }} {{ chance }}%</AppButton
      >
    </div>
    <label class="field">
      <span>The question, if you want it in the report</span>
      <input v-model="question" maxlength="300" placeholder="Is the ford passable?" />
    </label>
  </ModalDialog>
</template>

<style scoped>
.button.large {
  min-height: 56px;
  padding: 0;
}
</style>
