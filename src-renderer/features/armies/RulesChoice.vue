<script setup lang="ts">
import { computed } from 'vue';
import { useCatalog } from '../../client/catalog';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import { namedChoices } from '../../ui/choices';

const rules = defineModel<string>({ required: true });
const choices = computed(() => namedChoices(useCatalog().battleGames));
</script>

<template>
  <SegmentedChoice
    :model-value="rules"
    label="Rules"
    :choices
    @update:model-value="rules = $event ?? rules"
  />
</template>
