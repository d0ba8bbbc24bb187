<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';

const { align = 'end' } = defineProps<{ align?: 'start' | 'end' }>();
const open = defineModel<boolean>('open', { default: false });
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="floating" :align :side-offset="6" :collision-padding="8">
        <div class="stack inside"><slot /></div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.inside {
  max-height: calc(var(--reka-popover-content-available-height) - 12px);
  padding: 10px;
  overflow-y: auto;
}
</style>
