<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { WrittenRules } from '@shared/engine/compile';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { draftOf } from '@shared/sandbox/draft';
import { draftPicture } from '@shared/sandbox/pictures';
import CanvasPicture from '../../ui/CanvasPicture.vue';

/** A table of a game that need not be in the library, with its first army on both sides. */
const props = defineProps<{ rules: WrittenRules }>();
/** A table is slow to draw, so it stays as it is while only names, numbers and rules change. */
const look = computed(() => {
  const { table, terrain, armies } = props.rules.game;
  const units = armies[0]?.troops.map(({ troop, count }) => [
    troop.figure || troop.name,
    troop.picture,
    count,
  ]);
  return JSON.stringify([table, terrain.map(({ kind, move }) => [kind, move]), units]);
});
const shown = shallowRef(props.rules);
watch(look, () => (shown.value = props.rules));

const picture = computed(() => {
  const [catalog, { game }] = [new Catalog([shown.value]), shown.value];
  return () => draftPicture(catalog, draftOf(catalog, catalog.scenario(`${game.id}-mirror`)));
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
