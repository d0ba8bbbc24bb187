<script setup lang="ts">
import { History } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { seedOfGame } from '@shared/core/dice/seeded';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { EXTREMES, typicalGame } from '@shared/workshop/playtest/findings';
import type { PlayedRun } from '@shared/workshop/playtest/reading';
import { ask } from '../../../client/ask';
import { pathOf } from '../../../items/items';
import { useAttempt } from '../../../ui/attempt';

const { rules, sitting, name } = defineProps<{ rules: RuleSet; sitting: PlayedRun; name: string }>();
const router = useRouter();
const { attempt, problem, working } = useAttempt();

const games = computed(() => {
  const { findings, sides } = sitting;
  const even = findings.extremes.shortest?.score === -(findings.extremes.longest?.score ?? 0);
  const extremes = Object.entries(EXTREMES).filter(([id]) => !even || !['shortest', 'longest'].includes(id));
  return [
    ...sides.map((side) => ({
      label: `A typical win for ${side.name}`,
      game: typicalGame(findings, side.id),
    })),
    { label: 'A typical draw', game: typicalGame(findings, null) },
    ...extremes.map(([id, label]) => ({ label, game: findings.extremes[id]?.game })),
  ].filter(({ game }) => game !== undefined);
});

async function open(label: string, game: number): Promise<void> {
  const title = `${label} (${name})`.slice(0, 120);
  const item = await ask('experiment.replay', {
    rules: rules.id,
    version: sitting.version,
    seed: seedOfGame(sitting.seed, game),
    name: title,
  });
  await router.push({ path: pathOf(item), query: { open: 'replay' } });
}
</script>

<template>
  <section class="card row wrap" aria-label="Replays">
    <h3 class="row"><History :size="16" />Watch</h3>
    <AppButton
      v-for="{ label, game } in games"
      :key="label"
      small
      :disabled="working"
      @click="attempt(() => open(label, game ?? 0))"
    >
      {{ label }}
    </AppButton>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </section>
</template>

<style scoped>
.card {
  gap: 6px;
  padding: 10px 16px;
}
h3 {
  margin-right: 6px;
}
</style>
