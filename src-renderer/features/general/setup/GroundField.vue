<script setup lang="ts">
import { Dices, Eraser } from '@lucide/vue';
import { computed, ref } from 'vue';
import { sentenceCase } from '@shared/core/words';
import {
  FEWEST_ZONES,
  MOST_ZONES,
  placeName,
  TERRAIN_NOUNS,
  terrainOf,
  ZONE_TERRAINS,
  zonesOf,
  type Zone,
  type ZoneTerrain,
} from '@shared/general/ground';
import SelectMenu from '../../../ui/SelectMenu.vue';
import ZoneTable from '../ZoneTable.vue';
import { useGeneralDraft } from './draft';

const draft = useGeneralDraft();
const COUNTS = Array.from({ length: MOST_ZONES - FEWEST_ZONES + 1 }, (_, at) => FEWEST_ZONES + at);
const brush = ref<ZoneTerrain | 'objective'>('wood');
const brushes = computed(() => [
  ...ZONE_TERRAINS.filter((kind) => kind !== 'open').map((value) => ({
    value,
    label: sentenceCase(TERRAIN_NOUNS[value]),
  })),
  ...(draft.setup.objective ? [{ value: 'objective', label: '★ Objective' } as const] : []),
]);

/** A second tap with the same terrain takes it away. */
function tap(zone: Zone): void {
  const { ground } = draft;
  if (brush.value === 'objective') return void (draft.chosen.objective = zone);
  const kind = terrainOf(ground, zone) === brush.value ? 'open' : brush.value;
  draft.ground = { ...ground, terrain: ground.terrain.with(zonesOf(ground).indexOf(zone), kind) };
}

function clear(): void {
  draft.ground = { ...draft.ground, terrain: draft.ground.terrain.map(() => 'open') };
}
</script>

<template>
  <section class="card stack gap-8" aria-label="The table">
    <div class="row wrap gap-4">
      <h2 class="grow">The table</h2>
      <SelectMenu
        class="compact"
        label="Columns"
        :value="draft.ground.columns"
        :choices="COUNTS.map((value) => ({ value, label: `${value} wide` }))"
        @change="draft.resize($event)"
      />
      <SelectMenu
        class="compact"
        label="Rows"
        :value="draft.ground.rows"
        :choices="COUNTS.map((value) => ({ value, label: `${value} deep` }))"
        @change="draft.resize(undefined, $event)"
      />
      <AppButton small :icon="Dices" @click="draft.deal()">Deal</AppButton>
      <AppButton small :icon="Eraser" @click="clear">Clear</AppButton>
    </div>
    <div class="table-room">
      <ZoneTable :ground="draft.ground" :objective="draft.setup.objective">
        <template #zone="{ zone }">
          <button
            type="button"
            class="fills-parent tap"
            :aria-label="sentenceCase(placeName(draft.ground, zone))"
            @click="tap(zone)"
          />
        </template>
      </ZoneTable>
    </div>
    <p class="soft small centred">You sit here. Pick a kind of terrain, and tap the zones that have it.</p>
    <div class="row wrap gap-4" role="group" aria-label="What a tap lays">
      <AppButton
        v-for="{ value, label } in brushes"
        :key="value"
        small
        class="selectable"
        :aria-pressed="brush === value"
        @click="brush = value"
        >{{ label }}</AppButton
      >
    </div>
  </section>
</template>

<style scoped>
h2 {
  flex-basis: auto;
  white-space: nowrap;
}
.table-room {
  position: relative;
  height: clamp(280px, 100vh - 400px, 460px);
}
.tap {
  outline-offset: -3px;
}
.tap:hover {
  background: #fff6dc30;
}
</style>
