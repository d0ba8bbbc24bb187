<script setup lang="ts">
import { Bot, Check, Moon, Swords } from '@lucide/vue';
import { computed } from 'vue';
import type { Revision } from '@shared/api/request';
import { hauntedHero, revenant } from '@shared/campaign/duels/challenge';
import type { HeroDuel } from '@shared/campaign/record/battle-record';
import { sideOf } from '@shared/campaign/record/campaign';
import { HUMAN } from '@shared/core/match/record';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useConfirmation } from '../../../client/confirmation';
import HeroFates from '../aftermath/HeroFates.vue';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import { useBeginDuel } from './duel-actions';

const catalog = useCatalog();
/** A haunting that is waiting, a duel under way, or its aftermath. */
const store = useCampaign();
const begin = useBeginDuel();
const { confirm } = useConfirmation();

const inHand = computed(() => store.stored?.duel);
const haunted = computed(() => {
  const hero = store.campaign.course.ending ? undefined : hauntedHero(store.campaign);
  return hero && !store.isVeiled(hero.side) && sideOf(store.campaign, hero.side).commander === HUMAN
    ? hero
    : null;
});
const face = (onScreen: boolean): Promise<void> =>
  begin((at: Revision) => ask('duel.faceHaunting', at), onScreen);
const amend = (line: HeroDuel['amendments'][number]): Promise<unknown> =>
  store.step((at) => ask('duel.amend', { ...at, line }));

async function callOff(name: string): Promise<void> {
  const question = {
    title: `Call off ${name}?`,
    text: 'What has been fought of it goes into the library’s bin, and the chronicle says so.',
    verb: 'Call it off',
  };
  if (await confirm(question)) await store.step((at) => ask('duel.callOff', at));
}
</script>

<template>
  <section v-if="inHand" class="card stack banner" aria-label="The duel">
    <div class="row">
      <Swords :size="22" />
      <div class="grow">
        <h2>
          <CampaignTerm rule="duels">{{ inHand.duel.name }}</CampaignTerm>
        </h2>
        <p>{{ inHand.duel.result?.verdict ?? 'The duel is under way.' }}</p>
      </div>
      <AppButton quiet @click="callOff(inHand.duel.name)">Call it off</AppButton>
      <template v-if="inHand.draft">
        <AppButton :to="`/match/${inHand.duel.matchId}?open=replay`">Watch it again</AppButton>
        <AppButton
          primary
          :icon="Check"
          :disabled="store.busy"
          @click="store.step((at) => ask('duel.applyAftermath', at))"
        >
          Apply the aftermath
        </AppButton>
      </template>
      <template v-else>
        <AppButton :icon="Bot" :disabled="store.busy" @click="store.step((at) => ask('duel.resolve', at))">
          Computer finishes it
        </AppButton>
        <AppButton :to="`/match/${inHand.duel.matchId}`" primary>Back to the duel</AppButton>
      </template>
    </div>
    <div v-if="inHand.draft" class="halves gap-20"><HeroFates :fates="inHand.draft" :amend /></div>
  </section>
  <section v-else-if="haunted" class="card row banner" aria-label="The haunting">
    <Moon :size="22" />
    <div class="grow">
      <h2>
        <CampaignTerm rule="haunting">{{ revenant(catalog).name }} is riding the roof</CampaignTerm>
      </h2>
      <p>{{ haunted.name }} sits up for him tonight. If you march without settling it, the computer will.</p>
    </div>
    <AppButton :icon="Bot" :disabled="store.busy" @click="face(false)">Computer fights it</AppButton>
    <AppButton primary :icon="Swords" :disabled="store.busy" @click="face(true)">Face him</AppButton>
  </section>
</template>

<style scoped>
.banner {
  margin-bottom: 12px;
  padding-block: 10px;
  border-color: var(--gold-bright);
}
.banner,
.banner > .row {
  gap: 10px;
}
</style>
