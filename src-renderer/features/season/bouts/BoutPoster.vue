<script setup lang="ts">
import { computed } from 'vue';
import { careerOf } from '@shared/season/bouts/careers';
import { fightersIn } from '@shared/season/running/bout-day';
import type { CalendarRace } from '@shared/season/season';
import { useSeason } from '../season-store';
import TeamPortrait from './TeamPortrait.vue';

const { race } = defineProps<{ race: CalendarRace }>();
const store = useSeason();
const fighters = computed(() =>
  fightersIn(store.season, race).map((team) => ({ team, ...careerOf(store.season, team, race) })),
);
</script>

<template>
  <div class="bill halves">
    <div v-for="({ team, fame, carried }, end) in fighters" :key="team.id" class="corner">
      <TeamPortrait :team :size="76" :class="{ mirrored: end === 1 }" />
      <h3 class="clip">{{ team.name }}</h3>
      <span class="small">Fame {{ fame }}{{ carried > 0 ? ', wounded' : '' }}</span>
    </div>
  </div>
</template>

<style scoped>
.bill {
  padding: 10px 8px 8px;
  background: radial-gradient(#5c3a22, var(--wood));
  color: var(--on-wood);
  gap: 0;
}
.corner {
  display: grid;
  justify-items: center;
  gap: 2px;
}
h3 {
  max-width: 100%;
}
.mirrored {
  scale: -1 1;
}
</style>
