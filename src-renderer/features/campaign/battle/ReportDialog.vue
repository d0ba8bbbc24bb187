<script setup lang="ts">
import { Printer } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { NextBattle } from '@shared/campaign/next-battle/next-battle';
import type { Report } from '@shared/campaign/next-battle/report';
import { scaledArmies } from '@shared/campaign/next-battle/scaling';
import { bareFieldPicture } from '@shared/campaign/pictures/bare-field';
import { Refused } from '@shared/core/refusal';
import { useSettings } from '../../../client/settings';
import { usePrinting } from '../../../items/sharing';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useCampaign } from '../campaign-store';
import ReportFields from './ReportFields.vue';
import WinnerChoice from './WinnerChoice.vue';
import ScenePicture from '../../../ui/ScenePicture.vue';
import CollectionFields from './CollectionFields.vue';
import ScaledLosses from './ScaledLosses.vue';

const { front } = defineProps<{ front: NextBattle }>();

const store = useCampaign();
const printing = usePrinting();
const winner = ref<string | null>();
const report = shallowRef<Report>({ winner: null, turns: 0, units: [], heroes: [] });
const typed = { camps: front.battle.camps, winner, report };

const settings = useSettings();
const scaled = computed(
  () => front.field && scaledArmies(store.campaign, front.battle.camps, settings.current.collection),
);
/** The losses of scaled armies have a form of their own. */
const camps = computed(() =>
  front.battle.camps.map((camp) => (scaled.value ? { ...camp, units: [] } : camp)),
);
const ground = computed(() => front.field && bareFieldPicture(front.field));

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
    <div class="row align-top gap-16">
      <ScenePicture v-if="ground" class="ground" :picture="ground" />
      <div class="grow stack gap-8">
        <p v-if="ground" class="prose small">{{ front.briefing }}</p>
        <p class="soft">
          Print the briefing, fight the battle with your figures, and type in what happened.
          <template v-if="camps.length === 2"
            >Or have
            <RouterLink :to="`/new/general?campaign=${store.id}`" class="link">the enemy general</RouterLink>
            lead the other side, and keep the tally.</template
          >
        </p>
        <CollectionFields v-if="ground" />
      </div>
    </div>
    <WinnerChoice v-model="winner" :camps="front.battle.camps" />
    <ScaledLosses v-if="scaled" v-model="report" :camps="front.battle.camps" :armies="scaled" />
    <ReportFields v-model="report" :camps />
    <template #actions>
      <AppButton :icon="Printer" @click="print">Print the briefing</AppButton>
      <span class="grow" />
    </template>
  </ModalDialog>
</template>

<style scoped>
.ground {
  flex: none;
  width: 270px;
}
</style>
