<script setup lang="ts">
import { MapIcon } from '@lucide/vue';
import { useRouter } from 'vue-router';
import KindScreen from './KindScreen.vue';
import poster from './posters/campaign.jpg';
import { startCampaign } from './starting';

const router = useRouter();
const quick = {
  title: 'Run a campaign',
  text: 'Carry an army from the beach to the walls of Troy.',
  poster,
  start: () => startCampaign(router),
};
const WAYS = [
  { label: 'Choose a campaign', text: 'Pick a chain of battles or a war on a map.', to: '/new/campaign' },
  {
    label: 'A war of many nations',
    text: 'Lead one of up to eight, or watch, under any rules.',
    to: '/new/campaign?pick=realms',
  },
  {
    label: 'Keep a club’s books',
    text: 'Record the games that members play on their tables.',
    to: '/new/campaign?pick=club',
  },
  { label: 'Write your own', text: 'Plan the chapters or draw the map yourself.', to: '/new/plan' },
];
</script>

<template>
  <KindScreen
    kind="campaign"
    :icon="MapIcon"
    invitation="A campaign links battles together, so that losses, experience and heroes carry from one to the next."
    :quick
    :ways="WAYS"
  />
</template>
