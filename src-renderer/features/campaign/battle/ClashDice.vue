<script setup lang="ts">
import { sideOf } from '@shared/campaign/record/campaign';
import type { Roll } from '@shared/core/dice/roll';
import { ordinal, sentenceCase, signed } from '@shared/core/words';
import { useCampaign } from '../campaign-store';
import SideBadge from '../../../ui/SideBadge.vue';
import DiceRow from '../../../ui/DiceRow.vue';
import CampaignTerm from '../CampaignTerm.vue';
/** The quick resolver's dice. */
defineProps<{ clashes: readonly Roll[][] }>();

const store = useCampaign();
const isBest = (roll: Roll, clash: readonly Roll[]): boolean =>
  clash.every((other) => other === roll || other.total < roll.total);
</script>

<template>
  <ol class="row wrap gap-20 small figure" aria-label="The clashes">
    <li v-for="(clash, index) in clashes" :key="index" class="row gap-6">
      <CampaignTerm rule="quick-battle">{{ sentenceCase(ordinal(index + 1)) }} clash</CampaignTerm>
      <span
        v-for="(roll, camp) in clash"
        :key="camp"
        class="row gap-2 roll"
        :class="{ won: isBest(roll, clash) }"
      >
        <SideBadge :side="sideOf(store.campaign, roll.side ?? '')" :size="18" />
        <DiceRow :faces="roll.faces" :size="18" />
        <span v-for="{ reason, add = 0 } in roll.modifiers" :key="reason">{{ signed(add) }}</span>
        <strong>= {{ roll.total }}</strong>
      </span>
    </li>
  </ol>
</template>

<style scoped>
.roll {
  padding: 3px 6px;
  border-radius: 5px;
}
.won {
  background: var(--gold-wash);
}
</style>
