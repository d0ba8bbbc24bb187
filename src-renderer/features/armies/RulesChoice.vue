<script setup lang="ts">
import { useCatalog } from '../../client/catalog';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import { namedChoices } from '../../ui/choices';

const rules = defineModel<string>({ required: true });
const catalog = useCatalog();
const CHOICES = namedChoices(catalog.battleGames);
</script>

<template>
  <SegmentedChoice
    :model-value="rules"
    label="Rules"
    :choices="CHOICES"
    @update:model-value="rules = $event ?? rules"
  />
</template>
