<script setup lang="ts">
import { computed } from 'vue';
import type { Livery } from '@shared/core/side';
import type { Entry } from '@shared/kit/armoury';
import { review } from '@shared/sandbox/pictures';
import { useCatalog } from '../../client/catalog';
import CanvasPicture from '../../ui/CanvasPicture.vue';

/** An army on parade. With `chosen`, even a null one, each unit in it can be clicked. */
const props = defineProps<{
  rules: string;
  units: readonly Entry[];
  livery: Pick<Livery, 'colour' | 'emblem'>;
  aspect: number;
  chosen?: string | null;
}>();
defineEmits<{ choose: [id: string] }>();

const catalog = useCatalog();
const parade = computed(() => review(catalog.armoury(props.rules), props.units, props.livery, props.aspect));
const picture = computed(() => {
  // A new function for each change, and nothing worked out until it is drawn.
  void [props.rules, props.units, props.livery, props.aspect];
  return () => parade.value.picture;
});
const spots = computed(() => {
  const { bounds } = parade.value.picture;
  return parade.value.regiments.map(({ x, y, width, depth }) => ({
    left: `${(100 * x) / bounds.width}%`,
    top: `${(100 * y) / bounds.height}%`,
    width: `calc(${(100 * width) / bounds.width}% + 10px)`,
    height: `calc(${(100 * depth) / bounds.height}% + 10px)`,
  }));
});
</script>

<template>
  <span class="parade" :style="{ aspectRatio: aspect }">
    <CanvasPicture :picture cover class="ground" />
    <template v-if="chosen !== undefined">
      <span
        v-for="(unit, index) in units"
        :key="unit.id"
        class="spot"
        :class="{ chosen: unit.id === chosen }"
        :style="spots[index]"
        :title="unit.name"
        @click="$emit('choose', unit.id)"
      />
    </template>
  </span>
</template>

<style scoped>
.parade {
  position: relative;
  display: block;
  overflow: hidden;
  background: #7d914a;
}
.ground {
  height: 100%;
}
.spot {
  position: absolute;
  border: 2px solid transparent;
  border-radius: 6px;
  translate: -50% -50%;
  cursor: pointer;
}
.spot:hover {
  border-color: #fffaf0aa;
}
.spot.chosen {
  border-color: #ffd95e;
  box-shadow: 0 0 8px #ffd95eaa;
}
</style>
