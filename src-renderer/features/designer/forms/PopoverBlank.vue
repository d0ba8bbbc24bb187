<script setup lang="ts">
import type { Phrase } from '@shared/designer/forms/outline';
import PopoverPanel from '../../../ui/PopoverPanel.vue';

/** A blank in a sentence, which opens a panel in which to change it. */
defineProps<{ phrase: Phrase; faulty: boolean; words: boolean }>();
const open = defineModel<boolean>('open', { required: true });
</script>

<template>
  <PopoverPanel v-model:open="open" align="start">
    <template #trigger>
      <button
        type="button"
        class="designer-blank"
        :class="{ faulty, words }"
        :aria-label="`${phrase.clause.label}: ${phrase.words}`"
      >
        {{ phrase.words }}
      </button>
    </template>
    <slot />
  </PopoverPanel>
</template>
