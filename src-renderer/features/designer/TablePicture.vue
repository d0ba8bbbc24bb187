<script setup lang="ts">
import { computed } from 'vue';
import type { WrittenRules } from '@shared/engine/compile';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { draftOf } from '@shared/sandbox/draft';
import { draftPicture } from '@shared/sandbox/pictures';
import CanvasPicture from '../../ui/CanvasPicture.vue';

/** A table of a game that need not be in the library, with its first army on both sides. */
const props = defineProps<{ rules: WrittenRules }>();
const picture = computed(() => {
  const { rules } = props;
  const catalog = new Catalog([rules]);
  return () => draftPicture(catalog, draftOf(catalog, catalog.scenario(`${rules.game.id}-mirror`)));
});
</script>

<template>
  <CanvasPicture :picture class="table-picture" />
</template>

<style scoped>
.table-picture {
  aspect-ratio: 3 / 2;
}
</style>
