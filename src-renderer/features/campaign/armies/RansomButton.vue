<script setup lang="ts">
import { HandCoins } from '@lucide/vue';
import type { Hero } from '@shared/campaign/record/campaign';
import { ransomOf } from '@shared/campaign/record/heroes';
import { useCampaign } from '../campaign-store';

defineProps<{ hero: Hero }>();

const store = useCampaign();
</script>

<template>
  <AppButton
    v-if="hero.status === 'captured' && !store.campaign.course.ending && store.actsFor(hero.side)"
    small
    :icon="HandCoins"
    :disabled="store.busy"
    @click="store.ransom(hero.id)"
  >
    Pay the ransom of {{ ransomOf(store.campaign, hero) }} {{ store.money }}
  </AppButton>
</template>
