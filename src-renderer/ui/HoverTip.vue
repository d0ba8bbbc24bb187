<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui';

const { side = 'bottom' } = defineProps<{
  text?: string | null;
  side?: 'top' | 'bottom' | 'left' | 'right';
}>();
</script>

<template>
  <TooltipRoot :disabled="!text && !$slots.tip" ignore-non-keyboard-focus>
    <TooltipTrigger as-child><slot /></TooltipTrigger>
    <TooltipPortal>
      <TooltipContent class="tip" :side :side-offset="6" :collision-padding="8">
        <slot name="tip">{{ text }}</slot>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>
