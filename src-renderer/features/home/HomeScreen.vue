<script setup lang="ts">
import { useRouter } from 'vue-router';
import { FEATURED_BATTLE, FIRST_BATTLE, FIRST_LESSON } from '@shared/games/first-screen';
import { ask } from '../../client/ask';
import { useStored } from '../../client/stored';
import ItemLink from '../../items/ItemLink.vue';
import { pathOf } from '../../items/items';
import { useAttempt } from '../../ui/attempt';
import PageFrame from '../../ui/PageFrame.vue';
import SandboxLinks from '../scenarios/SandboxLinks.vue';
import OwnTableLinks from './OwnTableLinks.vue';
import battlePoster from './posters/battle.jpg';
import campaignPoster from './posters/campaign.jpg';
import racePoster from './posters/race.jpg';
import StartCard from './StartCard.vue';
import { startCampaign, startSeason } from './starting';

// The app's start waits for this screen, so it imports no rules, and `npm run posters` draws its pictures beforehand.

const router = useRouter();
const { attempt, problem } = useAttempt();
const recent = useStored(() => ask('library.recent', {}), null);

async function startBattle(): Promise<void> {
  const { item } = await ask('match.create', { scenario: FIRST_BATTLE.id });
  await router.push(`${pathOf(item)}?open=start`);
}
</script>

<template>
  <PageFrame :width="1500">
    <header class="centred">
      <h1>What shall it be today?</h1>
      <p class="prose soft">
        An opponent, a scorekeeper and an umpire, for games on screen or on your own table.
      </p>
    </header>
    <div class="thirds gap-20">
      <StartCard
        title="Race a season"
        text="Drive for the Reds against three rivals, through six races to the Grand Final."
        :links="[
          { label: 'Set up your own', to: '/new/season' },
          { label: 'A single race', to: '/new/race' },
          { label: 'Import results', to: '/import' },
        ]"
        :poster="racePoster"
        @start="attempt(() => startSeason(router))"
      />
      <StartCard
        title="Fight a battle"
        :text="FIRST_BATTLE.invitation"
        :links="[
          { label: 'First lesson', to: `/new/battle?pick=${FIRST_LESSON}` },
          { label: 'Choose a battle', to: '/new/battle' },
          { label: FEATURED_BATTLE.name, to: `/new/battle?pick=${FEATURED_BATTLE.id}` },
          { label: 'The arena', to: '/new/bout' },
        ]"
        :poster="battlePoster"
        @start="attempt(startBattle)"
      />
      <StartCard
        title="Run a campaign"
        text="Carry an army from the beach to the walls of Troy, wage a war on a map, or keep your club’s books."
        :links="[
          { label: 'The Dead March', to: '/new/campaign?pick=dead-march' },
          { label: 'A new map', to: '/new/campaign?pick=map' },
          { label: 'A club', to: '/new/campaign?pick=club' },
        ]"
        :poster="campaignPoster"
        @start="attempt(() => startCampaign(router))"
      />
    </div>
    <OwnTableLinks />
    <SandboxLinks class="sandbox" />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>

    <section v-if="recent" class="stack" aria-label="Last played">
      <div class="row">
        <h2 class="grow">Last played</h2>
        <RouterLink v-if="recent.length > 0" to="/library" class="link">The whole library</RouterLink>
      </div>
      <p v-if="recent.length === 0" class="soft">
        Nothing yet. Pick one of the three pictures above: there is nothing to fill in, and every roll is
        saved as you go.
      </p>
      <div class="recent thirds gap-20">
        <ItemLink v-for="item in recent" :key="item.id" :item class="card" />
      </div>
    </section>
  </PageFrame>
</template>

<style scoped>
.sandbox {
  --between: 20px;
}
.recent {
  row-gap: 10px;
}
.recent .card {
  padding: 10px 14px;
}
</style>
