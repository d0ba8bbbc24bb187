<script setup lang="ts">
import { Swords } from '@lucide/vue';
import { computed } from 'vue';
import { factInWords } from '@shared/campaign/chronicle/facts';
import { actsOpen, hasSentTo, proposalBetween, type Envoy } from '@shared/campaign/diplomacy/envoys';
import { wouldBetray } from '@shared/campaign/map/relations';
import { NOTICE, tributeFrom, TRUCE } from '@shared/campaign/map/treaties';
import type { CampaignSide } from '@shared/campaign/record/campaign';
import type { WarMap } from '@shared/campaign/template/map';
import type { SideId } from '@shared/core/side';
import { within } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import { useConfirmation } from '../../../client/confirmation';
import { useCampaign } from '../campaign-store';
import HoverTip from '../../../ui/HoverTip.vue';
import ProposalCard from '../map/ProposalCard.vue';
/** What the viewer can say to another nation, and the answer that he last had. */
const { from, to, map } = defineProps<{ from: SideId; to: CampaignSide; map: WarMap }>();

const store = useCampaign();
const { confirm } = useConfirmation();
const course = computed(() => store.campaign.course);
const isOpen = computed(() => !course.value.marched && !course.value.ending);
const proposal = computed(() => proposalBetween(store.campaign, to.id, from));

const offers = computed(() => {
  const words: Partial<Record<Envoy['act'], [label: string, tip: string]>> = {
    peace: ['Offer peace', `Each keeps what it holds, and swears a truce of ${TRUCE} turns.`],
    'offer-tribute': [
      'Buy peace',
      `Offer ${tributeFrom(map, from)} ${store.money} a turn for ${TRUCE} turns.`,
    ],
    'demand-tribute': [
      'Demand tribute',
      `Ask ${tributeFrom(map, to.id)} ${store.money} a turn for ${TRUCE} turns of truce.`,
    ],
    alliance: ['Offer alliance', 'Allies share their roads, their sight and their battles.'],
    passage: ['Ask passage', 'Each may march through the other’s land.'],
    renounce: ['End the alliance', `No word is broken, if you then keep the peace for ${NOTICE} turns.`],
    war: ['Declare war', 'Your armies can march on it this turn.'],
  };
  return actsOpen(store.campaign, map, from, to.id).flatMap((act) => {
    const [label, tip] = words[act] ?? [];
    return label && isOpen.value ? [{ act, label, tip }] : [];
  });
});

const reply = computed(() => {
  if (proposalBetween(store.campaign, from, to.id)) return 'Your envoy waits for an answer.';
  const facts = hasSentTo(store.campaign, from, to.id)
    ? store.campaign.log.flatMap((entry) => entry.facts)
    : [];
  const fact = facts.findLast((it) => it.type === 'proposalAnswered' && it.from === from && it.to === to.id);
  return fact ? factInWords(useCatalog(), store.campaign, fact) : '';
});

async function send(act: Envoy['act']): Promise<void> {
  const text = wouldBetray(course.value, from, to.id)
    ? 'This breaks your sworn word. Other rulers will not trust you again in this reign.'
    : 'Its allies may come to its aid.';
  if (
    act !== 'war' ||
    (await confirm({ title: `Declare war on ${within(to.name)}?`, text, verb: 'Declare war' }))
  )
    await store.envoy(from, { to: to.id, act });
}
</script>

<template>
  <div class="stack gap-6 envoys">
    <ProposalCard v-if="proposal && isOpen" :proposal :map />
    <p v-if="reply" class="prose small reply" role="status">{{ reply }}</p>
    <div class="row wrap gap-6">
      <HoverTip v-for="{ act, label, tip } in offers" :key="act" :text="tip">
        <AppButton
          small
          :icon="act === 'war' ? Swords : undefined"
          :disabled="store.busy"
          data-once
          @click="send(act)"
        >
          {{ label }}
        </AppButton>
      </HoverTip>
      <p v-if="course.marched && !course.ending" class="soft small">
        Envoys can go once this turn’s battles are fought.
      </p>
    </div>
  </div>
</template>

<style scoped>
.envoys {
  margin-top: auto;
}
.reply {
  padding: 5px 10px;
  border-left: 3px solid var(--gold-bright);
  background: var(--gold-wash);
}
</style>
