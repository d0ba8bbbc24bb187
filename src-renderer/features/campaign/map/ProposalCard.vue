<script setup lang="ts">
import { computed } from 'vue';
import { motiveInWords, termsInWords, verbOf } from '@shared/campaign/map/motives';
import { areAtWar } from '@shared/campaign/map/relations';
import { spokesmanOf } from '@shared/campaign/map/treaties';
import { sideOf } from '@shared/campaign/record/campaign';
import type { Proposal } from '@shared/campaign/record/statecraft';
import type { WarMap } from '@shared/campaign/template/map';
import { within } from '@shared/core/words';
import { useCampaign } from '../campaign-store';
import SideBadge from '../../../ui/SideBadge.vue';
/** An envoy who waits for the viewer's answer. */
const { proposal, map } = defineProps<{ proposal: Proposal; map: WarMap }>();

const store = useCampaign();
const words = computed(() => {
  const { from, to, motive } = proposal;
  const { campaign } = store;
  const who = spokesmanOf(campaign, map, from);
  const nation = sideOf(campaign, from).name;
  const terms = termsInWords(map, proposal, areAtWar(campaign.course, from, to));
  return `${who === nation ? who : `${who} of ${within(nation)}`} ${verbOf(proposal)[0]} you ${terms}${motiveInWords(campaign, map, motive, to)}.`;
});
const answer = (act: 'accept' | 'refuse'): Promise<unknown> =>
  store.envoy(proposal.to, { to: proposal.from, act });
</script>

<template>
  <section class="stack gap-6 envoy" aria-label="An envoy">
    <p class="row prose small align-top">
      <SideBadge :side="sideOf(store.campaign, proposal.from)" :size="24" /><span>{{ words }}</span>
    </p>
    <div class="row">
      <AppButton small primary :disabled="store.busy" data-once @click="answer('accept')">Accept</AppButton>
      <AppButton small :disabled="store.busy" data-once @click="answer('refuse')">Refuse</AppButton>
      <span class="soft small">Silence is a refusal.</span>
    </div>
  </section>
</template>

<style scoped>
.envoy {
  padding: 8px 10px;
  border: 1px solid var(--gold-bright);
  border-radius: 6px;
  background: var(--gold-wash);
}
</style>
