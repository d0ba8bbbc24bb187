<script setup lang="ts">
import { computed } from 'vue';
import { overlayShapes, seatShapes, type Seat } from '@shared/campaign/pictures/map';
import { landShapes, sceneryShapes } from '@shared/campaign/pictures/map-country';
import { nationNameShapes } from '@shared/campaign/pictures/map-nation-names';
import { provinceShapes } from '@shared/campaign/pictures/map-provinces';
import type { WarMap } from '@shared/campaign/template/map';
import type { Shape } from '@shared/scene/shapes';
import type { ChartView } from './chart-camera';
import ChartLayer from './ChartLayer.vue';
import ChartSheet from './ChartSheet.vue';
import { steady } from './steady';

/** A war's map with its places as somebody knows them. The slots are those of `ChartSheet`. */
const props = defineProps<{ map: WarMap; seats: readonly Seat[]; arrows: readonly Shape[] }>();
defineSlots<{ default(): unknown; over?(props: { view: ChartView }): unknown }>();

const enlarged = defineModel<number>('enlarged', { default: 1 });
const country = steady(() => props.map);
const known = steady(() => props.seats);
const holders = steady(
  () => known.value.map(({ holder }) => ({ holder })),
  (seats) => seats.map(({ holder }) => [holder?.id, holder?.name, holder?.colour]),
);
const layers = [
  () => landShapes(country.value),
  () => provinceShapes(country.value, holders.value),
  () => sceneryShapes(country.value),
  () => overlayShapes(country.value, known.value),
  () => nationNameShapes(country.value, holders.value),
  () => props.arrows,
  () => seatShapes(country.value, known.value, enlarged.value),
].map((draw) => computed(draw));
</script>

<template>
  <ChartSheet v-model:enlarged="enlarged" :chart="country.chart" :picture="country.picture">
    <ChartLayer v-for="(layer, depth) in layers" :key="depth" :chart="country.chart" :shapes="layer.value" />
    <slot />
    <template #over="{ view }"><slot name="over" :view /></template>
  </ChartSheet>
</template>
