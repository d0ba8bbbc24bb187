<script setup lang="ts">
import { computed, ref } from 'vue';
import { Refused } from '@shared/core/refusal';
import DieFace from '../../ui/DieFace.vue';
import ModalDialog from '../../ui/ModalDialog.vue';

const props = defineProps<{ count: number; sides: number }>();
const emit = defineEmits<{ counted: [faces: number[]]; close: [] }>();

const counts = ref<(number | '')[]>(Array.from({ length: props.sides }, () => ''));
const typed = { counts };
const given = computed(() => counts.value.map((count) => Math.max(0, Math.trunc(Number(count)))));
const total = computed(() => given.value.reduce((sum, count) => sum + count, 0));

function send(): void {
  if (total.value !== props.count)
    throw new Refused('miscounted', `That makes ${total.value} dice, and ${props.count} were to be rolled.`);
  emit(
    'counted',
    given.value.flatMap((count, index) => Array<number>(count).fill(index + 1)),
  );
}
</script>

<template>
  <ModalDialog
    :typed
    :title="`How did the ${count} dice fall?`"
    :width="520"
    verb="Enter the dice"
    :submit="send"
    @close="emit('close')"
  >
    <div class="row wrap">
      <label v-for="face in sides" :key="face">
        <DieFace :face :sides :size="34" />
        <input
          v-model.number="counts[face - 1]"
          type="number"
          min="0"
          :max="count"
          placeholder="0"
          :aria-label="`How many show ${face}`"
        />
      </label>
    </div>
    <p class="soft figure">{{ total }} of {{ count }} counted</p>
  </ModalDialog>
</template>

<style scoped>
label {
  display: grid;
  justify-items: center;
  gap: 4px;
}
input[type='number'] {
  width: 70px;
}
</style>
