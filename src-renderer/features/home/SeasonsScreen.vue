<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { useRouter } from 'vue-router';
import KindScreen from './KindScreen.vue';
import poster from './posters/race.jpg';
import { startSeason } from './starting';

const router = useRouter();
const quick = {
  title: 'Race a season',
  text: 'You drive for the Reds. There is nothing to fill in.',
  poster,
  start: () => startSeason(router),
};
const WAYS = [
  {
    label: 'Set up a season',
    text: 'Choose the teams, the calendar, the scoring and the heats.',
    to: '/new/season',
  },
  { label: 'Import results', text: 'Turn a club’s spreadsheet into standings.', to: '/import' },
  { label: 'Hold games', text: 'Run a league or a knockout in the arena.', to: '/new/games' },
];
</script>

<template>
  <KindScreen
    kind="season"
    :icon="Trophy"
    invitation="A season is a series of races with one table of standings. Drive them on screen, let the computer run them, or type in what happened at the club."
    :quick
    :ways="WAYS"
  />
</template>
