<script setup lang="ts">
import type { UnitView } from '@shared/general/shown/view';
import { useGeneral } from './battle-store';

/** One tap for a loss of any size up to `most`. */
defineProps<{ unit: UnitView; most: number }>();
const store = useGeneral();
</script>

<template>
  <div class="losses" :style="{ gridTemplateColumns: `repeat(${most}, minmax(0, 1fr))` }">
    <button
      v-for="lost in Math.min(most, unit.strength)"
      :key="lost"
      type="button"
      class="button figure"
      :aria-label="`${unit.army === 'mine' ? 'Your' : 'His'} ${unit.name}: ${lost} lost`"
      @click="store.act({ type: 'mark', unit: unit.id, lost })"
    >
      −{{ lost }}
    </button>
  </div>
</template>

<style scoped>
.losses {
  display: grid;
  gap: 3px;
}
.button {
  min-height: 1.75em;
  padding: 0;
}
</style>
