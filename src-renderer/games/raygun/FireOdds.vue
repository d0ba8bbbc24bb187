<script setup lang="ts">
import { percent } from '@shared/core/words';
import type { TargetOdds } from './marks';

const props = defineProps<{ odds: readonly TargetOdds[] }>();

const margin = (): number => Math.max(0, ...props.odds.map((it) => it.margin));
</script>

<template>
  <section class="small stack gap-2" aria-label="Odds of the fire">
    <p v-for="{ target, words } in odds" :key="target.id" class="row">
      <strong class="grow clip">{{ target.name }}</strong>
      <span class="figure">{{ words }}</span>
    </p>
    <p class="soft">
      All the fire at each target together<template v-if="margin() > 0"
        >; sampled, ±{{ percent(margin()) }}</template
      >.
    </p>
  </section>
</template>

<style scoped>
.figure {
  flex: none;
}
</style>
