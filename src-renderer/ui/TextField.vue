<script setup lang="ts">
import { nextTick } from 'vue';

/** Words that are handed over when the field is left. If they are not taken, it shows the old ones again. */
const { longest = 120, ...props } = defineProps<{
  label: string;
  value: string | undefined;
  placeholder?: string;
  longest?: number;
  rows?: number;
}>();
const emit = defineEmits<{ change: [text: string]; 'update:value': [text: string] }>();

/** A parent may either bind `v-model:value` or listen for `change`. */
function take(text: string): void {
  emit('update:value', text);
  emit('change', text);
}

async function read(event: Event): Promise<void> {
  const field = event.target as HTMLInputElement;
  take(field.value.trim());
  await nextTick();
  field.value = props.value ?? '';
}
</script>

<template>
  <label class="text-field captioned">
    <span class="caption">{{ label }}</span>
    <textarea v-if="rows" :value :rows :placeholder :maxlength="longest" @change="read" />
    <input v-else :value :placeholder :maxlength="longest" @change="read" />
  </label>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
