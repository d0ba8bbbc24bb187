<script setup lang="ts">
import { computed } from 'vue';
import { portraitPart } from '@shared/campaign/chronicle/chronicle';
import { sideOf, type Hero } from '@shared/campaign/record/campaign';
import SideBadge from '../../ui/SideBadge.vue';
import { useCampaign } from './campaign-store';

/** The user's picture of him, or else his emblem in his side's colour. */
const { hero, size } = defineProps<{ hero: Hero; size: number }>();

const store = useCampaign();
const colour = computed(() => sideOf(store.campaign, hero.side).colour);
const picture = computed(() => store.stories[portraitPart(hero.id)]?.photographs.at(-1)?.picture);
</script>

<template>
  <span class="portrait" :class="hero.status" :style="{ width: `${size}px`, height: `${size}px` }">
    <img
      v-if="picture"
      :src="`/pictures/${picture}`"
      :alt="`Portrait of ${hero.name}`"
      :style="{ borderColor: colour }"
    />
    <SideBadge v-else :side="{ colour, emblem: hero.emblem }" :size />
  </span>
</template>

<style scoped>
.portrait {
  display: inline-flex;
  flex: none;
}
img {
  width: 100%;
  border: 3px solid;
  border-radius: 50%;
  object-fit: cover;
}
.dead {
  filter: grayscale(1);
  opacity: 0.7;
}
</style>
