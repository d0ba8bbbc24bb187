<script setup lang="ts">
import { ref } from 'vue';
import ModalDialog from './ModalDialog.vue';

const props = defineProps<{ name: string; title?: string; rename: (name: string) => unknown }>();
defineEmits<{ close: [] }>();
const typed = ref(props.name);
</script>

<template>
  <ModalDialog
    :title="title ?? 'Rename'"
    :verb="title ? 'Save' : 'Rename'"
    :submit="() => rename(typed)"
    @close="$emit('close')"
  >
    <label class="field"><span>Name</span><input v-model="typed" /></label>
  </ModalDialog>
</template>
