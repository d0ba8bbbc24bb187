<script setup lang="ts">
import { computed } from 'vue';
import { homeLeg } from '@shared/games/hippodrome/course';
import { marginInWords } from '@shared/games/hippodrome/narration';
import type { Race } from '@shared/games/hippodrome/race';
import { verdict } from '@shared/racing/finish';
import { leadersOf, running } from '@shared/racing/pack';
import { useMatch } from '../../table/match/match-store';

/** The crowd's cry at the great moments of a race. The log has the same news, so it is hidden from a screen reader. */
const { race } = defineProps<{ race: Race }>();

const store = useMatch();
const cry = computed(() => {
  const { phase, leg, track, options, chariots } = race;
  if (phase === 'over') return store.running ? verdict(race, race.places, marginInWords(race)) : '';
  if (phase === 'finish' && chariots.some(({ rollOff }) => rollOff.length > 0))
    return leadersOf(race).length > 1 ? 'Too close to call!' : '';
  if (phase === 'finish') return running(race).length > 0 ? 'To the line!' : '';
  if (phase !== 'orders' || running(race).some(({ pace }) => pace) || store.lesson) return '';
  if (leg === homeLeg(race)) return 'The home stretch!';
  return options.laps > 1 && leg === homeLeg(race) - track.legs ? 'Last lap!' : '';
});
</script>

<template>
  <p v-if="cry" :key="cry" class="banner clip" aria-hidden="true">{{ cry }}</p>
</template>

<style scoped>
.banner {
  position: absolute;
  top: 22px;
  left: calc(50% - 100px);
  max-width: calc(100% - 260px);
  padding: 6px 36px;
  border: 2px solid #e9bd4f;
  border-radius: 6px;
  translate: -50%;
  background: #7d1f18;
  color: #fff6dc;
  font: 600 32px/44px var(--font-display);
  box-shadow: var(--shadow-high);
  pointer-events: none;
}
@media (prefers-reduced-motion: no-preference) {
  .banner {
    animation: unfurl 0.35s ease-out;
  }
}
@keyframes unfurl {
  from {
    opacity: 0;
    scale: 0.6;
  }
}
</style>
