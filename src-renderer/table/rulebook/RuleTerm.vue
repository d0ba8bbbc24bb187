<script setup lang="ts">
import { computed } from 'vue';
import { paragraphIn } from '@shared/kit/rulebook';
import type { Book } from '@shared/workshop/rulebook';
import HoverTip from '../../ui/HoverTip.vue';
import RuleParagraph from './RuleParagraph.vue';

const props = defineProps<{ rules: Book; rule?: string }>();
const paragraph = computed(() => paragraphIn(props.rules.rulebook, props.rule));
</script>

<template>
  <span>
    <HoverTip v-if="paragraph">
      <span class="term" tabindex="0"><slot /></span>
      <template #tip><RuleParagraph :paragraph :book="rules" compact brief /></template>
    </HoverTip>
    <slot v-else />
  </span>
</template>
