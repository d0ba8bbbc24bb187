<script setup lang="ts">
import { computed, ref } from 'vue';
import { bannersOf, marchShapes, orderShapes, seatsOf } from '@shared/campaign/pictures/map';
import { bannerInWords, enlargedBanners, type Banner } from '@shared/campaign/pictures/map-banners';
import { bannerPicture, halo } from '@shared/campaign/pictures/map-marks';
import { holdingOf } from '@shared/campaign/record/campaign';
import { placeOf } from '@shared/campaign/template/map';
import { neighboursOf } from '@shared/campaign/template/roads';
import { sentenceCase } from '@shared/core/words';
import ScenePicture from '../../../ui/ScenePicture.vue';
import { useCampaign } from '../campaign-store';
import { beside, pinned, PLACE_BOX } from './chart-positions';
import { useMapOrders } from './map-orders';
import { marchInWords, seatInWords } from './map-words';
import WarChart from './WarChart.vue';

const store = useCampaign();
const { map, own, chosen, inHand, pointed, ordering, order } = useMapOrders();
const seats = computed(() => seatsOf(store.campaign, map.value, store.viewer));
const enlarged = ref(1);
const banners = computed(() =>
  enlargedBanners(map.value, bannersOf(store.campaign, map.value, store.viewer), enlarged.value).map(
    (banner) => ({
      ...banner,
      picture: bannerPicture(banner),
    }),
  ),
);
const arrows = computed(() => {
  const [force, to] = [inHand.value, pointed.value];
  const near = force ? neighboursOf(map.value, force.place) : [];
  return [
    ...map.value.places.flatMap(({ id, at }) => (id === to || near.includes(id) ? halo(at, id === to) : [])),
    ...(store.campaign.course.ending ? [] : orderShapes(store.campaign, map.value)),
    ...(force && to ? marchShapes(store.campaign, map.value, force, to, '#9a6508') : []),
  ];
});
const note = computed(() => {
  const seat = seats.value.find(({ place }) => place.id === pointed.value);
  if (!seat) return null;
  const { id, name, at } = seat.place;
  const force = inHand.value;
  return {
    name: sentenceCase(name),
    lines: seatInWords(seat, holdingOf(store.campaign, id).sworn, map.value),
    march: force && marchInWords(store.campaign, map.value, force, id),
    at,
    from: force ? placeOf(map.value, force.place).at : at,
  };
});

/** The force whose banner the pointer went down on, which may be dropped on a place. */
let lifted: string | null = null;

async function press(place: string): Promise<void> {
  const force = inHand.value;
  pointed.value = null;
  chosen.value = force ? null : (store.campaign.forces.find((it) => it.place === place)?.id ?? null);
  if (force) await order(force, { kind: 'march', to: place });
}

async function pressBanner({ id, side, place, seenIn }: Banner): Promise<void> {
  if (seenIn !== undefined || (inHand.value && side.id !== store.viewer)) await press(place);
  else chosen.value = chosen.value === id ? null : id;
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
  <WarChart v-model:enlarged="enlarged" :map :seats :arrows>
    <button
      v-for="{ place } in seats"
      :key="place.id"
      type="button"
      class="place"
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
      :style="pinned(banner.at, banner.picture.bounds, banner.scale)"
      :aria-label="`${banner.seenIn === undefined ? 'Banner' : 'Old report'} of ${banner.name}`"
      :aria-pressed="chosen === banner.id"
      :title="bannerInWords(map, banner)"
      @pointerdown.stop="lift(banner)"
      @pointerleave="drag"
      @pointerup="drop(banner.place)"
      @click="pressBanner(banner)"
    >
      <ScenePicture :picture="banner.picture" />
    </button>
    <template #over="{ view }"
      ><div
        v-if="note"
        id="place-note"
        class="tip note"
        role="tooltip"
        :style="beside(map.chart, view, note.at, note.from)"
      >
        <h3>{{ note.name }}</h3>
        <span>{{ note.lines.join(' ') }}</span>
        <strong v-if="note.march">{{ note.march }}</strong>
      </div></template
    >
  </WarChart>
</template>

<style scoped>
.place {
  border-radius: 50%;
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
  gap: 2px;
  font-size: 12.5px;
  line-height: 1.35;
}
.note strong {
  color: var(--gold-bright);
}
</style>
