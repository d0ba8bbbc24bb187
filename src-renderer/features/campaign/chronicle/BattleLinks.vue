<script setup lang="ts">
import { Gavel, History, Undo2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { whyFinal } from '@shared/campaign/aftermath/take-back';
import type { CampaignBattle } from '@shared/campaign/record/battle-record';
import { useCampaign } from '../campaign-store';
import { replayLink, usePage } from '../pages';
import CorrectionDialog from './CorrectionDialog.vue';

/** What can be done with a battle that is in the books. */
const { battle } = defineProps<{ battle: CampaignBattle }>();

const store = useCampaign();
const { turnTo } = usePage();
const correcting = ref(false);
const isLast = computed(() => battle.number === store.campaign.battles.length && !whyFinal(store.campaign));

async function takeBack(): Promise<void> {
  await store.takeBack();
  await turnTo({});
}
</script>

<template>
  <RouterLink v-if="battle.matchId !== null" :to="replayLink(battle.matchId)" class="link">
    <History :size="14" /> Watch the replay
  </RouterLink>
  <button v-if="isLast" type="button" class="link" @click="takeBack">
    <Undo2 :size="14" /> Take back the aftermath
  </button>
  <button type="button" class="link" @click="correcting = true"><Gavel :size="14" /> Correct it</button>
  <CorrectionDialog v-if="correcting" :battle @close="correcting = false" />
</template>
