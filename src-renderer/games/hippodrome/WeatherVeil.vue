<script setup lang="ts">
import { CloudRain, Flame, Sun, Wind } from '@lucide/vue';
import { sentenceCase } from '@shared/core/words';
import { hippodrome } from '@shared/games/hippodrome';
import type { Race } from '@shared/games/hippodrome/race';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';

/** The weather over the track, and the conditions in words. It is still, so that an idle screen costs nothing. */
defineProps<{ race: Race }>();

const ICONS = { fair: Sun, heat: Flame, gale: Wind, rain: CloudRain };
</script>

<template>
  <div class="veil fills-parent" :class="race.weather">
    <svg
      v-if="race.weather === 'rain' || race.weather === 'gale'"
      width="100%"
      height="100%"
      aria-hidden="true"
    >
      <pattern id="rain" width="97" height="83" patternUnits="userSpaceOnUse" patternTransform="rotate(24)">
        <path d="M8 4v17M31 40v21M49 9v13M66 55v19M84 22v18M18 62v12" />
      </pattern>
      <pattern id="gale" width="431" height="157" patternUnits="userSpaceOnUse" patternTransform="rotate(-7)">
        <path d="M10 22q50-9 110 0t70-3M230 80q60 8 130-2M90 128q40-7 96 1M330 30h50" />
      </pattern>
      <rect width="100%" height="100%" :fill="`url(#${race.weather})`" />
    </svg>
  </div>
  <p class="conditions row gap-4" aria-label="Conditions">
    <span class="clip">{{ race.track.name }}</span> ·
    <RuleTerm :rules="hippodrome" rule="weather">
      {{ sentenceCase(race.track.going) }}{{ race.weather ? `, ${race.weather}` : '' }}
    </RuleTerm>
    <component :is="ICONS[race.weather]" v-if="race.weather" :size="13" />
  </p>
</template>

<style scoped>
.veil {
  pointer-events: none;
}
.rain {
  background: #1f335029;
}
.heat {
  background: radial-gradient(circle at 8% 0, #fff3c08c, #ff9d3a26 55%, #d8531a24);
}
.gale {
  background: #6d6a6024;
}
path {
  fill: none;
  stroke: #ffffff;
  stroke-opacity: 0.45;
  stroke-width: 1.2;
  stroke-linecap: round;
}
.conditions {
  position: absolute;
  top: 93px;
  right: 8px;
  max-width: 260px;
  padding: 1px 10px;
  border-radius: 10px;
  background: var(--wood);
  color: var(--on-wood);
  font-size: 11.5px;
  white-space: nowrap;
}
.conditions > :not(.clip) {
  flex: none;
}
</style>
