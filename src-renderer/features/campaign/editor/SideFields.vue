<script setup lang="ts">
import type { Side } from '@shared/core/side';
import LiveryPicker from '../../../ui/LiveryPicker.vue';
import TextField from '../../../ui/TextField.vue';

defineProps<{ label: string; side: Side }>();
defineEmits<{ change: [side: Side] }>();
</script>

<template>
  <div class="row align-bottom">
    <LiveryPicker :side @change="$emit('change', { ...side, ...$event })" />
    <TextField class="grow" :label :value="side.name" @change="$emit('change', { ...side, name: $event })" />
  </div>
</template>
