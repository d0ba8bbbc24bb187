<script setup lang="ts">
import { computed } from 'vue';
import { markerInWords, markerPicture } from '@shared/scene/table/markers';
import type { Piece } from '@shared/scene/table/piece';
import ScenePicture from '../../ui/ScenePicture.vue';

const props = defineProps<{ pieces: readonly Piece[]; unit: string; slides?: boolean }>();

/** A key to the markers that are on the table now, in the rule set's own words where it has one name for a kind. */
const keys = computed(() =>
  [
    ...Map.groupBy(
      props.pieces.flatMap(({ markers }) => markers),
      ({ kind }) => kind,
    ),
  ].map(([kind, markers]) => {
    const [words, other] = new Set(markers.map((marker) => marker.words?.replace(/: \d+$/, '')));
    return {
      kind,
      words: markerInWords({ kind, words: other === undefined && !words?.includes(':') ? words : undefined }),
    };
  }),
);
</script>

<template>
  <div class="small soft stack gap-6">
    <p>Click any {{ unit }} for a card. Shift-click, Shift-drag a box or double-click for several.</p>
    <ul v-if="keys.length > 0">
      <li v-for="{ kind, words } in keys" :key="kind" class="row">
        <ScenePicture :picture="markerPicture({ kind })" class="marker" />{{ words }}
      </li>
    </ul>
    <p v-if="slides">Arrows pick a place, <kbd>Enter</kbd> goes there, <kbd>Esc</kbd> lets go</p>
    <p v-else><kbd>↑</kbd> <kbd>↓</kbd> advance, <kbd>←</kbd> <kbd>→</kbd> turn, <kbd>Esc</kbd> let go</p>
    <p><kbd>[</kbd> <kbd>]</kbd> any {{ unit }}, <kbd>WASD</kbd> pan, <kbd>+</kbd> <kbd>-</kbd> zoom</p>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 3px;
}
.marker {
  width: 20px;
  height: 20px;
}
</style>
