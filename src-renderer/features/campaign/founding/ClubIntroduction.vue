<script setup lang="ts">
import { BookOpen, Tags, Trophy, Users } from '@lucide/vue';

const POINTS = [
  {
    icon: Users,
    title: 'Players come and go',
    text: 'Add each with a side and, if you like, a roster. Allies can share a battle.',
  },
  {
    icon: Trophy,
    title: 'A battle takes a minute',
    text: 'Say who fought and who won. Losses and heroes’ fates are up to you.',
  },
  {
    icon: Tags,
    title: 'Count what you like',
    text: 'Gold, scars, favours owed: your own counters and tags on sides, units and heroes.',
  },
  {
    icon: BookOpen,
    title: 'The story writes itself',
    text: 'The chronicle tells each battle, and takes your notes and photographs.',
  },
];
</script>

<template>
  <ul class="card primer">
    <li v-for="{ icon, title, text } in POINTS" :key="title" class="stack gap-6">
      <component :is="icon" :size="30" :stroke-width="1.4" />
      <h3>{{ title }}</h3>
      <p class="prose">{{ text }}</p>
    </li>
  </ul>
</template>

<style scoped>
.primer {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 30px;
  padding: 36px;
  background: linear-gradient(160deg, var(--gold-wash), var(--surface) 60%);
}
svg {
  color: var(--gold);
}
</style>
