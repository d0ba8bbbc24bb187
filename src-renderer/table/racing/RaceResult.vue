<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '@shared/core/side';
import { ordinal } from '@shared/core/words';
import { chariotOf, type Pack } from '@shared/racing/pack';
import { onPodium, podium, type Theme } from '@shared/scene/circus';
import { useMatch } from '../match/match-store';
import ScenePicture from '../../ui/ScenePicture.vue';
import SideBadge from '../../ui/SideBadge.vue';

const { race } = defineProps<{ race: Pack; theme: Theme }>();

const store = useMatch();
const finishers = computed(
  (): (Side & { place: number | null; remark: string | null })[] =>
    store.match?.overruling?.places?.map(({ side, ...result }) => ({ ...side, ...result })) ??
    race.places.map(({ side, place }) => ({ ...chariotOf(race, side), place, remark: 'Wrecked' })),
);
const top = computed(() => onPodium(finishers.value));
</script>

<template>
  <div class="stack">
    <ScenePicture v-if="top.length > 0" class="podium" :picture="podium(theme, top)" label="The podium" />
    <ul class="row wrap">
      <li v-for="team in finishers.slice(top.length)" :key="team.id" class="row small gap-4">
        <span class="soft">{{ team.place === null ? team.remark : ordinal(team.place) }}</span>
        <SideBadge :side="team" :size="18" /><strong>{{ team.name }}</strong>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.podium {
  overflow: hidden;
  border-radius: var(--radius);
}
ul {
  justify-content: center;
  gap: 4px 18px;
}
</style>
