<script setup lang="ts">
import type { Verdict } from '@shared/designer/playtest/verdicts';

defineProps<{ question: string; verdict: Verdict }>();
</script>

<template>
  <section class="card compact stack" :class="{ notable: verdict.isNotable }" :aria-label="question">
    <h3 class="eyebrow">{{ question }}</h3>
    <p class="headline">{{ verdict.headline }}</p>
    <p v-if="verdict.detail" class="soft small">{{ verdict.detail }}</p>
    <slot />
  </section>
</template>

<style scoped>
.headline {
  font: 600 19px/1.3 var(--font-prose);
  overflow-wrap: anywhere;
}
.notable {
  box-shadow:
    inset 4px 0 var(--gold-bright),
    var(--shadow);
}
</style>
