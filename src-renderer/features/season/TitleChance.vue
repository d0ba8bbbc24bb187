<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import { sampledPercent } from '@shared/core/words';
import type { Chances } from '@shared/players/win-chances';
import type { Contender } from '@shared/season/running/title';

/** Where a team stands in the race for the title. `stale` is set while the chances are being sampled. */
const { contender, chances } = defineProps<{
  contender: Contender;
  over: boolean;
  chances?: Chances | null;
  stale?: boolean;
}>();
const odds = computed(() => chances?.sides.find(({ side }) => side === contender.team.id));
</script>

<template>
  <span v-if="contender.title === 'clinched'" class="chip gold">
    <Crown :size="13" />{{ over ? 'Champion' : 'Clinched' }}
  </span>
  <span v-else-if="contender.title === 'out'" class="soft small">{{ over ? '' : 'Out of it' }}</span>
  <span v-else-if="stale" class="soft small">Reckoning…</span>
  <strong v-else-if="odds">
    {{ sampledPercent(odds.chance) }} <small class="soft">±{{ Math.ceil(odds.margin * 100) }}</small>
  </strong>
  <span v-else class="soft small">Possible</span>
</template>
