<script setup lang="ts">
import { Bot, Footprints, Snowflake } from '@lucide/vue';
import { computed } from 'vue';
import { dilemmaOf } from '@shared/campaign/events/dilemmas';
import { awaited } from '@shared/campaign/map-turn/end-turn';
import { enemiesOf } from '@shared/campaign/map/relations';
import { isWinter } from '@shared/campaign/template/calendar';
import { counted, within } from '@shared/core/words';
import { vTakeLooseFocus } from '../../../ui/focus';
import { isPlain, useHotkeys } from '../../../ui/hotkeys';
import HoverTip from '../../../ui/HoverTip.vue';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import ForceCard from './ForceCard.vue';
import LevyList from './LevyList.vue';
import { useMapOrders } from './map-orders';
import { eventInWords } from './map-words';
import TurnNews from './TurnNews.vue';
import WarStanding from './WarStanding.vue';
import OldReports from './OldReports.vue';
import OnlookerControls from './OnlookerControls.vue';
import ProposalCard from './ProposalCard.vue';
import ScoutChoice from './ScoutChoice.vue';
import DilemmaCard from '../choices/DilemmaCard.vue';

const store = useCampaign();
const { map, own, chosen, inHand } = useMapOrders();

const event = computed(() => eventInWords(store.campaign));
const others = computed(() => store.campaign.forces.filter(({ side }) => side !== store.viewer));
const proposals = computed(
  () => store.campaign.course.proposals?.filter(({ to }) => to === store.commanded) ?? [],
);
const dilemma = computed(() => dilemmaOf(store.campaign, store.commanded));
const weather = computed(() => {
  const { turn } = store.campaign.course;
  if (isWinter(map.value, turn))
    return 'A force that marches now, or stays in the field, loses men. One that rests at home regains them.';
  return isWinter(map.value, turn + 1)
    ? 'Winter comes next turn. End this one in your own or an ally’s land.'
    : '';
});
const next = computed(() => {
  if (store.commanded === null) return 'Watch, and take over any battle, or a whole nation.';
  if (dilemma.value && !inHand.value)
    return 'You have a choice to make. If you leave it, your officers decide.';
  if (proposals.value.length > 0) return 'An envoy waits for your answer.';
  if (inHand.value) return `Click a place to send ${within(inHand.value.name)} there.`;
  if (own.value.length === 0) return 'You have no force left. Raise a unit, or end the turn to save up.';
  if (
    !inHand.value &&
    map.value.diplomacy &&
    enemiesOf(store.campaign.course, map.value, store.commanded).length === 0
  )
    return 'You are at peace. Take unclaimed land, or make war under Nations.';
  const idle = own.value.filter(({ order }) => order.kind === 'hold').length;
  if (idle === 0) return 'Every force has its orders. End the turn.';
  return idle === own.value.length
    ? 'Click one of your banners, then the place to march on.'
    : `Order another force, or end the turn: ${counted(idle, 'force')} will hold.`;
});

useHotkeys((press) => {
  const key = isPlain(press) && !press.repeat && press.key.toLowerCase();
  const after = own.value.findIndex(({ id }) => id === chosen.value) + 1;
  if (key === 'n') chosen.value = own.value[after % own.value.length]?.id ?? null;
  else if (key === 'escape') chosen.value = null;
  else if (key === 'e' && store.commanded) void store.endTurn(store.commanded);
  else return false;
  return true;
});
</script>

<template>
  <section class="card orders flush" aria-label="Orders">
    <WarStanding class="top" />
    <p v-take-loose-focus class="next" role="status">{{ next }}</p>
    <div :key="store.campaign.course.turn" class="stack body">
      <ProposalCard v-for="proposal in proposals" :key="proposal.from" :proposal :map />
      <p v-if="weather && store.commanded" class="row small weather">
        <Snowflake :size="16" /><span
          ><CampaignTerm rule="winter">{{ weather }}</CampaignTerm></span
        >
      </p>
      <DilemmaCard v-if="dilemma" class="event" :dilemma />
      <p v-else-if="event" class="prose event small">{{ event }}</p>
      <section v-if="own.length > 0" class="list" aria-label="Your forces">
        <div class="row">
          <h3 class="eyebrow grow"><CampaignTerm rule="forces">Your forces</CampaignTerm></h3>
          <span class="soft small"><kbd>N</kbd> next</span>
        </div>
        <ul class="list">
          <ForceCard v-for="force in own" :key="force.id" :force />
        </ul>
      </section>
      <LevyList v-if="store.commanded" :side="store.commanded" />
      <ScoutChoice v-if="store.commanded" :side="store.commanded" />
      <TurnNews />
      <OldReports />
      <section v-if="others.length > 0" class="list" aria-label="Forces in sight">
        <h3 class="eyebrow"><CampaignTerm rule="fog">Forces in sight</CampaignTerm></h3>
        <ul class="list">
          <ForceCard v-for="force in others" :key="force.id" :force />
        </ul>
      </section>
    </div>
    <footer v-if="store.isOnlooker"><OnlookerControls /></footer>
    <footer v-else class="row">
      <AppButton
        primary
        large
        class="grow"
        :icon="Footprints"
        aria-keyshortcuts="E"
        :disabled="store.busy"
        data-once
        @click="store.endTurn(store.commanded)"
      >
        End the turn<kbd aria-hidden="true">E</kbd>
      </AppButton>
      <HoverTip
        v-if="awaited(store.campaign).length === 1"
        text="The computer gives this turn’s orders, and ends the turn."
      >
        <AppButton :icon="Bot" :disabled="store.busy" data-once @click="store.endTurn(null)">
          Order for me
        </AppButton>
      </HoverTip>
    </footer>
  </section>
</template>

<style scoped>
.orders {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
.top {
  padding: 10px 14px 8px;
}
.next {
  padding: 7px 14px;
  background: var(--wood);
  color: var(--on-wood);
  font-size: 13.5px;
  font-weight: 550;
}
.event {
  padding: 5px 10px;
  border-left: 3px solid var(--gold-bright);
  background: var(--gold-wash);
  overflow-wrap: anywhere;
}
.weather svg {
  flex: none;
}
.body {
  padding: 8px 14px;
  overflow-y: auto;
}
.list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
}
footer {
  align-items: stretch;
  padding: 8px 14px 10px;
  border-top: 1px solid var(--line);
}
</style>
