<script setup lang="ts">
import { Ruler } from '@lucide/vue';
import { useRouter } from 'vue-router';
import KindScreen from './KindScreen.vue';
import poster from './posters/table.jpg';

const router = useRouter();
const quick = {
  title: 'Face the enemy general',
  text: 'Your figures and any rules. He makes a secret plan, and gives the other side its orders.',
  poster,
  start: async () => void (await router.push('/new/general')),
};
const WAYS = [
  {
    label: 'Play a game that it knows',
    text: 'One of its games, or of yours. It umpires, and calls the enemy’s moves.',
    to: '/new/battle?table=own',
  },
  {
    label: 'Let a war bring the battles',
    text: 'Nations on a map, with armies that are only lists.',
    to: '/new/campaign?pick=realms',
  },
  { label: 'Import a roster', text: 'Bring in an army from a list or an army builder.', to: '/new/roster' },
];
</script>

<template>
  <KindScreen
    kind="general"
    noun="table battle"
    title="Your own table"
    :icon="Ruler"
    invitation="Push your own figures and roll your own dice, and let Sandtable decide for the other side."
    :quick
    :ways="WAYS"
  />
</template>
