<script setup lang="ts">
import { Pause, Play, SkipBack, StepBack, StepForward } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { computed, ref } from 'vue';
import { movementShapes } from '@shared/campaign/pictures/map';
import { bannerInWords, enlargedBanners } from '@shared/campaign/pictures/map-banners';
import { bannerPicture } from '@shared/campaign/pictures/map-marks';
import type { HistoryFrame } from '@shared/campaign/running/playback';
import type { WarMap } from '@shared/campaign/template/map';
import { present } from '@shared/core/refusal';
import { clamp } from '@shared/space/pose';
import { useKeyCommands } from '../../../ui/hotkeys';
import ScenePicture from '../../../ui/ScenePicture.vue';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { pinned } from './chart-positions';
import HistoryNews from './HistoryNews.vue';
import WarChart from './WarChart.vue';
import WarPanes from './WarPanes.vue';

const { map, frames } = defineProps<{ map: WarMap; frames: readonly HistoryFrame[] }>();

/** Milliseconds to a turn. */
const PACES = [
  { value: 5000, label: 'Slow' },
  { value: 1800, label: 'Steady' },
  { value: 750, label: 'Fast' },
];

const last = frames.length - 1;
const at = ref(0);
const pace = ref(1800);
const frame = computed(() => present(frames[at.value], 'turn'));
const seats = computed(() =>
  map.places.map((place, index) => ({ holder: undefined, ...frame.value.seats[index], place })),
);
const arrows = computed(() => movementShapes(map, frames[at.value - 1]?.banners ?? [], frame.value.banners));
const enlarged = ref(1);
const banners = computed(() =>
  enlargedBanners(map, frame.value.banners, enlarged.value).map((banner) => ({
    ...banner,
    picture: bannerPicture(banner),
  })),
);
const { isActive: playing, pause, resume } = useIntervalFn(advance, pace, { immediate: false });

function advance(): void {
  at.value = Math.min(last, at.value + 1);
  if (at.value === last) pause();
}

function seek(turn: number): void {
  pause();
  at.value = clamp(turn, 0, last);
}

function playOrPause(): void {
  if (playing.value) return pause();
  resume();
  if (at.value === last) at.value = 0;
  else advance();
}

useKeyCommands({
  ' ': playOrPause,
  ArrowRight: () => seek(at.value + 1),
  ArrowLeft: () => seek(at.value - 1),
  Home: () => seek(0),
  End: () => seek(last),
});
</script>

<template>
  <WarPanes :chart="map.chart">
    <WarChart v-model:enlarged="enlarged" :map :seats :arrows>
      <ScenePicture
        v-for="banner in banners"
        :key="banner.id"
        class="banner"
        :picture="banner.picture"
        :style="pinned(banner.at, banner.picture.bounds, banner.scale)"
        :label="`Banner of ${banner.name}`"
        :title="bannerInWords(map, banner)"
      />
    </WarChart>
    <section class="card history" aria-label="The history">
      <h2>{{ frame.title }}</h2>
      <div class="row gap-4" role="toolbar" aria-label="Playback">
        <IconButton :icon="SkipBack" label="To the start" title="To the start (Home)" @click="seek(0)" />
        <IconButton
          :icon="StepBack"
          label="A turn back"
          title="A turn back (←)"
          :disabled="at === 0"
          @click="seek(at - 1)"
        />
        <AppButton
          primary
          small
          :icon="playing ? Pause : Play"
          :aria-label="playing ? 'Pause' : 'Play'"
          title="Play or pause (Space)"
          @click="playOrPause"
        />
        <IconButton
          :icon="StepForward"
          label="A turn on"
          title="A turn on (→)"
          :disabled="at === last"
          @click="seek(at + 1)"
        />
        <input
          class="grow"
          type="range"
          aria-label="Turn"
          :aria-valuetext="frame.title"
          :max="last"
          :value="at"
          @input="seek(($event.target as HTMLInputElement).valueAsNumber)"
        />
        <SelectMenu class="compact" label="Pace" :value="pace" :choices="PACES" @change="pace = $event" />
      </div>
      <HistoryNews :map :frame :before="frames[at - 1]" />
    </section>
  </WarPanes>
</template>

<style scoped>
.banner {
  transition:
    left 0.7s ease-in-out,
    top 0.7s ease-in-out;
}
.history {
  display: flex;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
  padding: 12px 14px;
}
input {
  min-width: 0;
  margin: 0 8px;
  padding: 0;
}
</style>
