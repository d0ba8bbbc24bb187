<script setup lang="ts">
import { ref } from 'vue';
import ModalDialog from './ModalDialog.vue';

const props = defineProps<{ name: string; title?: string; rename: (name: string) => unknown }>();
const newName = ref(props.name);
const typed = { newName };
</script>

<template>
  <ModalDialog
    :typed
    :title="title ?? 'Rename'"
    :verb="title ? 'Save' : 'Rename'"
    :submit="() => rename(newName)"
  >
    <label class="field"><span>Name</span><input v-model="newName" /></label>
  </ModalDialog>
</template>
