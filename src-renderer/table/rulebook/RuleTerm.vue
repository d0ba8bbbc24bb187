<script setup lang="ts">
import { computed } from 'vue';
import type { Book } from '@shared/workshop/rulebook';
import HoverTip from '../../ui/HoverTip.vue';
import RuleParagraph from './RuleParagraph.vue';

const props = defineProps<{ rules: Book; rule?: string }>();
const paragraph = computed(() => props.rules.rulebook.find(({ id }) => id === props.rule));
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
