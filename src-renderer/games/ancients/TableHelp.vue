<script setup lang="ts">
import { markerPicture, type Marker } from '@shared/scene/table/insignia';
import ScenePicture from '../../ui/ScenePicture.vue';

const MARKERS: Record<Marker, string> = {
  ready: 'Can still move',
  hero: 'Led by a hero',
  suppressed: 'Suppressed',
  fleeing: 'Fleeing',
};
</script>

<template>
  <div class="help small soft">
    <p>Click a unit for its card. Shift-click, Shift-drag a box, or double-click a line to take several.</p>
    <ul>
      <li v-for="(words, marker) in MARKERS" :key="marker" class="row">
        <ScenePicture :picture="markerPicture(marker)" class="marker" />{{ words }}
      </li>
    </ul>
    <p><kbd>↑</kbd> <kbd>↓</kbd> advance, <kbd>←</kbd> <kbd>→</kbd> pivot, <kbd>Esc</kbd> let go</p>
    <p><kbd>[</kbd> <kbd>]</kbd> any unit, <kbd>WASD</kbd> pan, <kbd>+</kbd> <kbd>-</kbd> zoom</p>
  </div>
</template>

<style scoped>
.help {
  display: grid;
  gap: 7px;
}
ul {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 3px;
}
.marker {
  width: 17px;
  height: 17px;
}
</style>
