<script setup lang="ts">
import { Swords } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Hero } from '@shared/campaign/record/campaign';
import { useCampaign } from '../campaign-store';
import ChallengeDialog from './ChallengeDialog.vue';

/** A hero's duels so far, and the way to another. */
const { hero } = defineProps<{ hero: Hero }>();

const store = useCampaign();
const challenging = ref(false);
const fought = computed(() =>
  store.campaign.duels.filter(({ heroes, fates }) => fates && heroes.includes(hero.id)),
);
const free = computed(
  () =>
    hero.status === 'fit' && !store.campaign.course.ending && !store.stored?.duel && store.actsFor(hero.side),
);
</script>

<template>
  <p v-for="duel in fought" :key="duel.number" class="small">
    <RouterLink v-if="duel.matchId" :to="`/match/${duel.matchId}?open=replay`" class="link"
      >{{ duel.name }}.</RouterLink
    >
    <strong v-else>{{ duel.name }}.</strong> {{ duel.result?.verdict }}
  </p>
  <div v-if="free">
    <AppButton small :icon="Swords" @click="challenging = true">Challenge to a duel</AppButton>
  </div>
  <ChallengeDialog v-if="challenging" :hero @close="challenging = false" />
</template>
