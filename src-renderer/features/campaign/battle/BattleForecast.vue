<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Forecast } from '@shared/campaign/battle/forecast';
import { coloursOf } from '@shared/campaign/battle/line-up';
import type { CampaignBattle } from '@shared/campaign/record/battle-record';
import { sampledPercent } from '@shared/core/words';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';

const { battle } = defineProps<{ battle: CampaignBattle }>();

/** A rough figure comes first, since a large battle takes the computer some seconds. */
const SAMPLES = [12, 60];

const store = useCampaign();
const chances = shallowRef<Forecast | null>(null);
/** The viewer's side comes first. */
const sides = computed(() =>
  battle.camps
    .map((camp) => coloursOf(store.campaign, camp))
    .sort((a, b) => Number(b.id === store.viewer) - Number(a.id === store.viewer))
    .map((side) => ({ side, odds: chances.value?.sides.find((known) => known.side === side.id) })),
);
const own = computed(() => sides.value[0]);
const players = computed(() => {
  const levels = sides.value.map(({ side }) => chances.value?.levels[side.id]);
  return (
    (levels[0] === levels[1] ? `both ${levels[0]}` : levels.join(' v ')) +
    (levels.includes('master') ? ' (tried as veteran)' : '')
  );
});

watch(
  () => battle,
  async (_battle, _before, onCleanup) => {
    let wanted = true;
    onCleanup(() => (wanted = false));
    chances.value = null;
    for (const samples of SAMPLES) {
      const answer = await store.forecast(samples);
      if (!wanted) return;
      chances.value = answer;
    }
  },
  { immediate: true },
);
</script>

<template>
  <div class="forecast">
    <div class="row">
      <SideBadge v-if="own" :side="own.side" :size="20" />
      <span class="meter grow">
        <span
          v-for="{ side, odds } in sides"
          :key="side.id"
          :style="{ width: `${(odds?.chance ?? 0) * 100}%`, background: side.colour }"
        />
      </span>
      <SideBadge v-if="sides[1]" :side="sides[1].side" :size="20" />
    </div>
    <p class="soft small figure centred" role="status">
      <template v-if="own?.odds">
        <strong
          >{{ sampledPercent(own.odds.chance) }}
          {{ store.viewer ? 'to win' : `for ${own.side.name}` }}</strong
        >
        ±{{ Math.round(own.odds.margin * 100) }}, from {{ chances?.samples }} trials, {{ players
        }}{{ battle.matchId === null ? '' : ', as it now stands' }}
      </template>
      <template v-else>Reading the omens…</template>
    </p>
  </div>
</template>

<style scoped>
strong {
  color: var(--ink);
}
</style>
