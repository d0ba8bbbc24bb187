<script setup lang="ts">
import { markInWords } from '@shared/campaign/record/heroes';
import type { Mark } from '@shared/campaign/tables';
import { sentenceCase } from '@shared/core/words';

defineProps<{ marks: readonly Mark[] }>();

const TONES = { trait: 'good', wound: 'bad', curse: 'bad', relic: 'gold' };
</script>

<template>
  <span
    v-for="(mark, index) in marks"
    :key="index"
    class="chip"
    :class="TONES[mark.kind]"
    :title="`${sentenceCase(mark.kind)}: ${markInWords(mark) || 'for glory alone'}`"
  >
    <span class="clip">{{ mark.name }}</span>
  </span>
</template>
