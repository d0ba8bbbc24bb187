<script setup lang="ts">
import { Megaphone, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { factInWords } from '@shared/campaign/chronicle/facts';
import { HELP_COMES, type Withdrawal } from '@shared/campaign/map/meeting';
import type { CampaignBattle } from '@shared/campaign/record/battle-record';
import { sideOf } from '@shared/campaign/record/campaign';
import { placeOf, type WarMap } from '@shared/campaign/template/map';
import { HUMAN } from '@shared/core/match/record';
import { counted, listed } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import { useCampaign } from '../campaign-store';
import SideBadge from '../../../ui/SideBadge.vue';
/** What each person's force can do at a meeting, besides stand and fight. */
const { battle, map } = defineProps<{ battle: CampaignBattle; map: WarMap }>();

const store = useCampaign();
const options = computed(() =>
  battle.camps
    .flatMap(({ sides }) => sides.map((side) => sideOf(store.campaign, side)))
    .filter(({ commander }) => commander === HUMAN)
    .map((side) => ({ side, ...store.front?.responses[side.id] })),
);
const sent = computed(() => {
  const since = store.campaign.log.findLastIndex(({ kind }) => kind === 'march');
  const facts = store.campaign.log.slice(since).flatMap((entry) => entry.facts);
  const here = facts.filter((fact) => fact.type === 'helpSent' && fact.place === battle.place);
  return here.map((fact) => factInWords(useCatalog(), store.campaign, fact)).join(' ');
});

function price({ to, cost }: Withdrawal): string {
  const refuge = listed(to.map((place) => placeOf(map, place).name));
  return `to ${refuge}, ${cost > 0 ? `−${counted(cost, store.campaignSupport.measure)}` : 'no loss'}`;
}
</script>

<template>
  <p v-if="sent" class="small sent" role="status">{{ sent }}</p>
  <div v-for="{ side, withdrawal, help = [] } in options" :key="side.id" class="row choices">
    <SideBadge v-if="options.length > 1" :side :size="20" />
    <AppButton
      class="grow choice"
      :icon="Undo2"
      :disabled="store.busy || !withdrawal"
      data-once
      @click="store.respond(side.id, 'withdraw')"
    >
      <span
        >Withdraw<small>{{ withdrawal ? price(withdrawal) : 'every road is closed' }}</small></span
      >
    </AppButton>
    <AppButton
      class="grow choice"
      :icon="Megaphone"
      :disabled="store.busy || help.length === 0"
      data-once
      @click="store.respond(side.id, 'help')"
    >
      <span>
        Send for help
        <small v-if="help.length === 0">nobody near is free</small>
        <small v-else
          >{{ listed(help.map((units) => counted(units, 'unit'))) }}, coming on a {{ HELP_COMES }}+</small
        >
      </span>
    </AppButton>
  </div>
</template>

<style scoped>
.choices {
  align-items: stretch;
}
.choice {
  flex-basis: 0;
  height: auto;
  padding-block: 4px;
  line-height: 1.2;
  text-align: left;
  white-space: normal;
}
small {
  display: block;
  color: var(--ink-soft);
  font-weight: 400;
}
.sent {
  font-weight: 600;
}
</style>
