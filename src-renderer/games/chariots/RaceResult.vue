<script setup lang="ts">
import { computed } from 'vue';
import { ordinal } from '@shared/core/words';
import { chariotOf } from '@shared/rules/chariots/pack';
import type { Race } from '@shared/rules/chariots/race';
import { podium } from '@shared/scene/circus';
import ScenePicture from '../../ui/ScenePicture.vue';
import SideBadge from '../../ui/SideBadge.vue';

const { race } = defineProps<{ race: Race }>();

const finishers = computed(() => race.places.map(({ side, place }) => ({ ...chariotOf(race, side), place })));
const top = computed(() =>
  finishers.value.slice(0, 3).flatMap(({ place, ...team }) => (place === null ? [] : [{ ...team, place }])),
);
</script>

<template>
  <div class="stack">
    <ScenePicture
      v-if="top.length > 0"
      class="podium"
      :picture="podium(race.options.theme, top)"
      label="The podium"
    />
    <ul class="row wrap">
      <li v-for="team in finishers.slice(top.length)" :key="team.id" class="row small">
        <span class="soft">{{ team.place === null ? 'Wrecked' : ordinal(team.place) }}</span>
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
li {
  gap: 5px;
}
</style>
