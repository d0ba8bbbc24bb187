<script setup lang="ts">
import { computed } from 'vue';
import type { Livery } from '@shared/core/side';
import type { Entry } from '@shared/kit/armoury';
import { unitPicture } from '@shared/sandbox/pictures';
import { useCatalog } from '../../client/catalog';
import CanvasPicture from '../../ui/CanvasPicture.vue';

const props = defineProps<{ rules: string; entry: Entry; livery: Pick<Livery, 'colour' | 'emblem'> }>();
const catalog = useCatalog();
const picture = computed(() => {
  const { rules, entry, livery } = props;
  return () => unitPicture(catalog.armoury(rules), entry, livery);
});
</script>

<template>
  <CanvasPicture :picture class="unit-picture" :class="catalog.armoury(rules).table.cloth" />
</template>

<style scoped>
.unit-picture {
  border-radius: var(--radius);
  background: radial-gradient(#8a9c52, #6f8442);
}
.sand {
  background: radial-gradient(#dab87a, #c39a5e);
}
.space {
  background: radial-gradient(#1d2450, #0b0e20);
}
</style>
