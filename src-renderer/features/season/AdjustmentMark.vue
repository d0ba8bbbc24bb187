<script setup lang="ts">
import { computed } from 'vue';
import type { SideId } from '@shared/core/side';
import { total } from '@shared/core/totals';
import { asPoints } from '@shared/season/scoring';
import type { Season } from '@shared/season/season';
import { signedDenarii } from '@shared/season/standings';
import HoverTip from '../../ui/HoverTip.vue';

/** What a team's total owes to bonuses and penalties, with their reasons on hover. */
const { season, team } = defineProps<{ season: Season; team: SideId }>();

const MOST_TOLD = 8;
const own = computed(() => season.adjustments.filter((it) => it.team === team));
const sum = computed(() => total(own.value, ({ amount }) => amount));
const reasons = computed(() =>
  own.value
    .slice(-MOST_TOLD)
    .map(({ amount, reason }) => `${signedDenarii(asPoints(season, amount))}: ${reason}`)
    .join('; '),
);
</script>

<template>
  <HoverTip v-if="own.length > 0" :text="reasons">
    <span class="chip figure" :class="sum < 0 ? 'bad' : 'good'" tabindex="0">{{
      signedDenarii(asPoints(season, sum))
    }}</span>
  </HoverTip>
</template>
