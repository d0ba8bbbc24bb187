<script setup lang="ts">
import { useCatalog } from '../../client/catalog';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';

const rules = defineModel<string>({ required: true });
const catalog = useCatalog();
const CHOICES = catalog.battleGames.map(({ id, name }) => ({ value: id, label: name }));
</script>

<template>
  <SegmentedChoice
    :model-value="rules"
    label="Rules"
    :choices="CHOICES"
    @update:model-value="rules = $event ?? rules"
  />
</template>
