<script setup lang="ts">
import { computed } from 'vue';
import { sentenceCase } from '@shared/core/words';
import { TERRAIN_NOUNS, terrainOf, zonesOf, type Ground, type Zone } from '@shared/general/ground';
import { boundsOfZone, groundPicture, TABLE_BOUNDS } from '@shared/general/shown/table';
import type { Shape } from '@shared/scene/shapes';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import { placedAt } from './placing';

/** The table and its zones, as large as its parent allows. `shapes` are drawn over the terrain. */
const props = defineProps<{
  ground: Ground;
  objective: Zone | null;
  shapes?: readonly Shape[];
  lit?: Zone | null;
}>();

/** The terrain is slow to draw, and every answer from the library brings a new copy of it. */
const written = computed(() => JSON.stringify(props.ground));
const terrain = computed(() => {
  const ground = JSON.parse(written.value) as Ground;
  return () => groundPicture(ground);
});
const over = computed(() => {
  const shapes = props.shapes ?? [];
  return () => ({ shapes, bounds: TABLE_BOUNDS });
});
</script>

<template>
  <div class="room fills-parent">
    <div class="cloth" :style="{ '--aspect': TABLE_BOUNDS.width / TABLE_BOUNDS.height }">
      <CanvasPicture class="layer" :picture="terrain" label="The table, from your side" />
      <CanvasPicture v-if="shapes" class="layer" :picture="over" label="The troops" />
      <div
        v-for="zone in zonesOf(ground)"
        :key="zone"
        class="zone"
        :class="{ lit: lit === zone }"
        :data-zone="zone"
        :style="placedAt(boundsOfZone(ground, zone))"
      >
        <span class="name clip" :class="{ objective: zone === objective }">
          <strong>{{ zone }}</strong>
          <template v-if="terrainOf(ground, zone) !== 'open'">{{
            sentenceCase(TERRAIN_NOUNS[terrainOf(ground, zone)])
          }}</template>
          <template v-if="zone === objective"> ★<span class="unseen">The objective</span></template>
        </span>
        <slot name="zone" :zone />
      </div>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.room {
  display: grid;
  place-items: center;
  container-type: size;
}
.cloth {
  position: relative;
  width: min(100cqw, 100cqh * var(--aspect));
  aspect-ratio: var(--aspect);
  container-type: inline-size;
  user-select: none;
}
.cloth > .layer {
  position: absolute;
  inset: 0;
}
.zone {
  position: absolute;
}
.lit {
  background: #fff6dc40;
  box-shadow: inset 0 0 0 3px var(--gold-bright);
}
.name {
  position: absolute;
  top: 0.25em;
  left: 0.25em;
  max-width: calc(100% - 0.5em);
  padding: 0 0.45em;
  border-radius: 0.3em;
  background: #241a12d9;
  color: #fff6dc;
  font-size: max(11px, 1.9cqw);
  line-height: 1.4;
}
.name strong {
  margin-right: 0.25em;
  font-size: 1.15em;
}
.objective {
  background: var(--gold-bright);
  color: #241a12;
}
</style>
