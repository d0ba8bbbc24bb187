<script setup lang="ts">
import { computed } from 'vue';
import type { RuleSet } from '@shared/core/rule-set';
import HoverTip from '../../ui/HoverTip.vue';
import RuleParagraph from './RuleParagraph.vue';

const props = defineProps<{ rules: Pick<RuleSet, 'rulebook'>; rule?: string }>();
const paragraph = computed(() => props.rules.rulebook.find(({ id }) => id === props.rule));
</script>

<template>
  <span>
    <HoverTip v-if="paragraph">
      <span class="term" tabindex="0"><slot /></span>
      <template #tip><RuleParagraph :paragraph="paragraph" compact /></template>
    </HoverTip>
    <slot v-else />
  </span>
</template>
