<script setup lang="ts">
import { computed } from 'vue';
import { HUMAN } from '@shared/core/match/record';
import type { Temperament } from '@shared/core/temperament';
import { driverFor, stableAt } from '@shared/season/stable/condition';
import SideBadge from '../../../ui/SideBadge.vue';
import { useSeason } from '../season-store';

const REPUTATIONS: Record<Temperament, string> = {
  bold: 'Bold. He takes chances, and rams whoever is near.',
  wary: 'Wary. He keeps out of trouble, and lets others wreck.',
  cunning: 'Cunning. He holds something back for the end.',
};
const MOST_SHOWN = 8;

const store = useSeason();
const rows = computed(() => {
  const stable = stableAt(store.season);
  return store.season.teams.slice(0, MOST_SHOWN).flatMap((team) => {
    const driver = driverFor(stable, team.id);
    if (!driver) return [];
    return [
      { team, driver, words: team.player === HUMAN ? 'Your driver.' : REPUTATIONS[driver.style ?? 'wary'] },
    ];
  });
});
</script>

<template>
  <section class="card stack gap-8" aria-label="The drivers">
    <h2>The drivers</h2>
    <div v-for="{ team, driver, words } in rows" :key="team.id" class="row gap-12">
      <SideBadge :side="team" :size="30" />
      <p class="grow">
        <strong>{{ driver.name }}</strong>, {{ driver.age }}, for {{ team.name }}<br /><span
          class="soft small"
          >{{ words }}</span
        >
      </p>
    </div>
  </section>
</template>
