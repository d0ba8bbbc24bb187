<script setup lang="ts">
import { Dices, PencilRuler, Puzzle, Shield } from '@lucide/vue';

const WAYS = [
  { to: '/new/quick', icon: Dices, title: 'Quick battle', text: 'Any two armies, on a fair table.' },
  { to: '/armies', icon: Shield, title: 'Build an army', text: 'Your units, heroes and colours.' },
  {
    to: '/new/scenario',
    icon: PencilRuler,
    title: 'Draw a scenario',
    text: 'Lay the terrain and set the terms.',
  },
  { to: '/games', icon: Puzzle, title: 'Play your own game', text: 'Your rules, written on one page.' },
];
</script>

<template>
  <nav class="sandbox-ways" aria-label="The sandbox">
    <RouterLink v-for="{ to, icon, title, text } in WAYS" :key="to" :to class="card row">
      <span class="icon"><component :is="icon" :size="20" /></span>
      <span class="grow">
        <strong>{{ title }}</strong>
        <span class="soft small text">{{ text }}</span>
      </span>
    </RouterLink>
  </nav>
</template>

<style scoped>
.sandbox-ways {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  container-type: inline-size;
  gap: 14px;
}
.card {
  gap: 12px;
  padding: 10px 14px;
  line-height: 1.3;
}
.card:hover {
  box-shadow: 0 0 0 2px var(--gold-bright);
}
.icon {
  display: grid;
  flex: none;
  place-content: center;
  width: 38px;
  height: 38px;
  border-radius: var(--radius);
  background: var(--wood);
  color: var(--gold-bright);
}
strong {
  font: 700 15px var(--font-display);
}
.text {
  display: block;
}
@container (width < 1100px) {
  .text {
    display: none;
  }
}
@container (width < 720px) {
  .icon {
    display: none;
  }
}
</style>
