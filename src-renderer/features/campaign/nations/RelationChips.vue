<script setup lang="ts">
import { computed } from 'vue';
import { nationsLeft, relationOf } from '@shared/campaign/map/relations';
import { sideOf } from '@shared/campaign/record/campaign';
import type { WarMap } from '@shared/campaign/template/map';
import type { SideId } from '@shared/core/side';
import { counted, within } from '@shared/core/words';
import { useCampaign } from '../campaign-store';
/** All that binds one nation to the others, or sets it against them. */
const { side, map } = defineProps<{ side: SideId; map: WarMap }>();

const store = useCampaign();
const chips = computed(() => {
  const { course } = store.campaign;
  return nationsLeft(course, map)
    .filter((other) => other !== side)
    .flatMap((other) => {
      const { state, passage, truceUntil = 0, tribute } = relationOf(course, side, other);
      const name = within(sideOf(store.campaign, other).name);
      const left = (until: number): string => counted(until - course.turn + 1, 'more turn');
      return [
        state === 'war' && { tone: 'bad', words: `At war with ${name}` },
        state === 'alliance' && { tone: 'good', words: `Allied to ${name}` },
        state === 'peace' &&
          truceUntil >= course.turn && { tone: '', words: `Truce with ${name}, ${left(truceUntil)}` },
        passage && { tone: '', words: `Passage with ${name}` },
        tribute && {
          tone: 'gold',
          words: `${tribute.payer === side ? `Pays ${name}` : `Takes from ${name}`} ${tribute.amount} ${store.money} a turn`,
        },
      ].flatMap((chip) => chip || []);
    });
});
</script>

<template>
  <ul class="chips" aria-label="Wars and treaties">
    <li v-for="{ tone, words } in chips" :key="words" class="chip" :class="tone">{{ words }}</li>
    <li v-if="chips.length === 0" class="chip">At peace with all</li>
  </ul>
</template>
