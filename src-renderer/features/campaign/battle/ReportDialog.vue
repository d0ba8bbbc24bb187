<script setup lang="ts">
import { Printer } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import type { NextBattle } from '@shared/campaign/next-battle/next-battle';
import type { Report } from '@shared/campaign/next-battle/report';
import { Refused } from '@shared/core/refusal';
import { usePrinting } from '../../../items/sharing';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useCampaign } from '../campaign-store';
import ReportFields from './ReportFields.vue';
import WinnerChoice from './WinnerChoice.vue';

const { front } = defineProps<{ front: NextBattle }>();

const store = useCampaign();
const printing = usePrinting();
const winner = ref<string | null>();
const report = shallowRef<Report>({ winner: null, turns: 0, units: [], heroes: [] });
const typed = { camps: front.battle.camps, winner, report };

function send(): Promise<unknown> {
  if (winner.value === undefined) throw new Refused('no-winner', 'Say who won, or that it was a draw.');
  return store.reportBattle({ ...report.value, winner: winner.value });
}

function print(): void {
  if (store.stored) printing.offer({ of: { id: store.stored.item.id }, pages: ['briefing'] });
}
</script>

<template>
  <ModalDialog :typed :title="front.battle.name" :width="860" :submit="send" verb="Draft the aftermath">
    <p class="soft">Print the briefing, fight the battle with your figures, and type in what happened.</p>
    <WinnerChoice v-model="winner" :camps="front.battle.camps" />
    <ReportFields v-model="report" :camps="front.battle.camps" />
    <template #actions>
      <AppButton :icon="Printer" @click="print">Print the briefing</AppButton>
      <span class="grow" />
    </template>
  </ModalDialog>
</template>
