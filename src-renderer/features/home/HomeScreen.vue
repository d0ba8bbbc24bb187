<script setup lang="ts">
import { useRouter } from 'vue-router';
import { FIRST_BATTLE, FIRST_LESSON } from '@shared/games/first-screen';
import { ask } from '../../client/ask';
import { useStored } from '../../client/stored';
import ItemLink from '../../items/ItemLink.vue';
import { pathOf } from '../../items/items';
import { useAttempt } from '../../ui/attempt';
import PageFrame from '../../ui/PageFrame.vue';
import battlePoster from './posters/battle.jpg';
import campaignPoster from './posters/campaign.jpg';
import gamePoster from './posters/game.jpg';
import racePoster from './posters/race.jpg';
import tablePoster from './posters/table.jpg';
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

const WAYS = [
  {
    title: 'Race a season',
    text: 'Drive for the Reds, through six races to the Grand Final.',
    poster: racePoster,
    start: () => startSeason(router),
    links: [
      { label: 'A single race', to: '/new/race' },
      { label: 'Set up your own', to: '/new/season' },
      { label: 'Import results', to: '/import' },
    ],
  },
  {
    title: 'Fight a battle',
    text: FIRST_BATTLE.invitation,
    poster: battlePoster,
    start: startBattle,
    links: [
      { label: 'First lesson', to: `/new/battle?pick=${FIRST_LESSON}` },
      { label: 'Choose a battle', to: '/new/battle' },
      { label: 'The arena', to: '/new/bout' },
    ],
  },
  {
    title: 'Run a campaign',
    text: 'Carry an army from the beach to the walls of Troy.',
    poster: campaignPoster,
    start: () => startCampaign(router),
    links: [
      { label: 'A war of many nations', to: '/new/campaign?pick=realms' },
      { label: 'The Dead March', to: '/new/campaign?pick=dead-march' },
      { label: 'A club', to: '/new/campaign?pick=club' },
    ],
  },
  {
    title: 'Play at your own table',
    text: 'Push your own figures, against a plan that you cannot see.',
    poster: tablePoster,
    start: () => router.push('/table'),
    links: [
      { label: 'Face the enemy general', to: '/new/general' },
      { label: 'Play a game that it knows', to: '/new/battle?table=own' },
      { label: 'Import a roster', to: '/new/roster' },
    ],
  },
  {
    title: 'Make your own game',
    text: 'Write the rules on a page, and play them at once.',
    poster: gamePoster,
    start: () => router.push('/new/design'),
    links: [
      { label: 'Play your own game', to: '/games' },
      { label: 'Build an army', to: '/armies' },
      { label: 'Draw a scenario', to: '/new/scenario' },
    ],
  },
];
</script>

<template>
  <PageFrame :width="1500">
    <header class="centred">
      <h1>What shall it be today?</h1>
      <p class="prose soft">
        An opponent, a scorekeeper and an umpire, for games on screen or on your own table.
      </p>
    </header>
    <div class="ways">
      <StartCard
        v-for="{ start, ...way } in WAYS"
        :key="way.title"
        v-bind="way"
        narrow
        @start="attempt(start)"
      />
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>

    <section v-if="recent" class="stack" aria-label="Last played">
      <div class="row">
        <h2 class="grow">Last played</h2>
        <RouterLink v-if="recent.length > 0" to="/library" class="link">The whole library</RouterLink>
      </div>
      <p v-if="recent.length === 0" class="soft">
        Nothing yet. The first three pictures start at once, with nothing to fill in, and every roll is saved
        as you go.
      </p>
      <div class="recent thirds gap-20">
        <ItemLink v-for="item in recent" :key="item.id" :item class="card" />
      </div>
    </section>
  </PageFrame>
</template>

<style scoped>
.ways {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: clamp(10px, 1.2vw, 20px);
}
.recent {
  row-gap: 10px;
}
.recent .card {
  padding: 10px 14px;
}
</style>
