<script setup lang="ts">
import type { Verdict } from '@shared/campaign/battle/battle';
import { sentenceCase } from '@shared/core/words';

defineProps<{ verdict: Verdict }>();
</script>

<template>
  <span class="chip" :class="{ gold: verdict === 'victory', bad: verdict === 'defeat' }">{{
    sentenceCase(verdict)
  }}</span>
</template>
