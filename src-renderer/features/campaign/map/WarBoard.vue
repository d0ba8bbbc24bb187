<script setup lang="ts">
import { computed } from 'vue';
import { holdingOf, sideOf } from '@shared/campaign/campaign';
import { neighboursOf } from '@shared/campaign/map/roads';
import { placeOf } from '@shared/campaign/template/map';
import { counted, sentenceCase } from '@shared/core/words';
import {
  bannersOf,
  marchShapes,
  orderShapes,
  seatShapes,
  seatsOf,
  type Banner,
} from '@shared/scene/campaign/map';
import { landShapes } from '@shared/scene/campaign/map-country';
import { bannerPicture } from '@shared/scene/campaign/map-marks';
import ScenePicture from '../../../ui/ScenePicture.vue';
import { useCampaign } from '../campaign-store';
import ChartLayer from './ChartLayer.vue';
import ChartSheet from './ChartSheet.vue';
import { marchInWords, seatInWords } from './dispatches';
import { pinned, PLACE_BOX } from './pinned';
import { useWarRoom } from './war-room';

/** With `discreet`, two people are looking, so only the forces that have met are shown. */
const { discreet } = defineProps<{ discreet: boolean }>();

const store = useCampaign();
const { map, own, chosen, inHand, pointed, ordering, order } = useWarRoom();
// The country is drawn once: every answer brings a fresh copy of the same map.
const land = landShapes(map.value);
const seats = computed(() => seatsOf(store.campaign, map.value, store.viewer));
const holdings = computed(() => seatShapes(map.value, seats.value));
const banners = computed(() =>
  bannersOf(store.campaign, map.value, store.viewer)
    .filter(({ place }) => !discreet || seats.value.some((seat) => seat.place.id === place && seat.contested))
    .map((banner) => ({ ...banner, picture: bannerPicture(banner) })),
);
const near = computed(() => (inHand.value ? neighboursOf(map.value, inHand.value.place) : []));
const arrows = computed(() => {
  const [force, to] = [inHand.value, pointed.value];
  const planned = force && to ? marchShapes(map.value, force, to, '#b07a10') : [];
  return discreet ? [] : [...planned, ...orderShapes(store.campaign, map.value)];
});
const note = computed(() => {
  const seat = seats.value.find(({ place }) => place.id === pointed.value);
  if (!seat) return null;
  const { id, name, at } = seat.place;
  const { width, height } = map.value.chart;
  return {
    name: sentenceCase(name),
    lines: seatInWords(seat, holdingOf(store.campaign, id).sworn, map.value),
    march: inHand.value && marchInWords(store.campaign, map.value, inHand.value, id),
    // It keeps to the far corner, clear of the place and the roads to it.
    corner: {
      [at[0] > width / 2 ? 'left' : 'right']: '16px',
      [at[1] > height / 2 ? 'top' : 'bottom']: '16px',
    },
  };
});

/** The force whose banner the pointer went down on, which may be dropped on a place. */
let lifted: string | null = null;

async function press(place: string): Promise<void> {
  const force = inHand.value;
  chosen.value = force ? null : (store.campaign.forces.find((it) => it.place === place)?.id ?? null);
  if (force) await order(force, { kind: 'march', to: place });
}

function pressBanner({ id, side, place }: Banner): Promise<void> | undefined {
  if (inHand.value && side.id !== store.viewer) return press(place);
  chosen.value = chosen.value === id ? null : id;
}

function lift({ id }: Banner): void {
  lifted = ordering.value && own.value.some((force) => force.id === id) ? id : null;
}

function drag({ buttons }: PointerEvent): void {
  if (buttons === 0) lifted = null;
  else if (lifted) chosen.value = lifted;
}

function drop(place: string): Promise<void> | undefined {
  const dragged = lifted !== null && inHand.value?.id === lifted && inHand.value.place !== place;
  lifted = null;
  return dragged ? press(place) : undefined;
}
</script>

<template>
  <ChartSheet :chart="map.chart" :picture="map.picture" :land>
    <ChartLayer :chart="map.chart" :shapes="holdings" />
    <ChartLayer :chart="map.chart" :shapes="arrows" />
    <button
      v-for="{ place } in seats"
      :key="place.id"
      type="button"
      class="place"
      :class="{ near: near.includes(place.id) }"
      :style="pinned(place.at, PLACE_BOX)"
      :aria-label="sentenceCase(place.name)"
      :aria-describedby="pointed === place.id ? 'place-note' : undefined"
      @pointerenter="pointed = place.id"
      @pointerleave="pointed = null"
      @focus="pointed = place.id"
      @blur="pointed = null"
      @pointerup="drop(place.id)"
      @click="press(place.id)"
    />
    <button
      v-for="banner in banners"
      :key="banner.id"
      type="button"
      class="banner"
      :style="pinned(banner.at, banner.picture.bounds)"
      :aria-label="`Banner of ${banner.name}`"
      :aria-pressed="chosen === banner.id"
      :title="`${banner.name}: ${counted(banner.units, 'unit')} of ${sideOf(store.campaign, banner.side.id).name} at ${placeOf(map, banner.place).name}`"
      @pointerdown="lift(banner)"
      @pointerleave="drag"
      @pointerup="drop(banner.place)"
      @click="pressBanner(banner)"
    >
      <ScenePicture :picture="banner.picture" />
    </button>
    <div v-if="note" id="place-note" class="tip note" role="tooltip" :style="note.corner">
      <h3>{{ note.name }}</h3>
      <span>{{ note.lines.join(' ') }}</span>
      <strong v-if="note.march">{{ note.march }}</strong>
    </div>
  </ChartSheet>
</template>

<style scoped>
.place {
  border-radius: 50%;
}
.place.near {
  border: 2px dashed #8a5a00;
  background: radial-gradient(closest-side, transparent 55%, #ffd75e80);
}
.place:hover {
  background: radial-gradient(closest-side, transparent 55%, #fff6d8b0);
}
.banner {
  border-radius: var(--radius);
  transform-origin: bottom;
  transition:
    left 0.7s ease-in-out,
    top 0.7s ease-in-out,
    scale 0.12s;
}
.banner > * {
  height: 100%;
}
.banner:hover {
  scale: 1.08;
}
.banner[aria-pressed='true'] {
  z-index: 1;
  scale: 1.18;
  filter: drop-shadow(0 0 2px #fff) drop-shadow(0 0 7px #ffc933);
}
.note {
  position: absolute;
  z-index: 2;
  width: 270px;
}
.note strong {
  color: var(--gold-bright);
}
</style>
