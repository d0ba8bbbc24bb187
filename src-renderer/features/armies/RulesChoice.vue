<script setup lang="ts">
import { computed } from 'vue';
import { useCatalog } from '../../client/catalog';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import SelectMenu from '../../ui/SelectMenu.vue';
import { namedChoices } from '../../ui/choices';

/** No more names than this fit beside a heading. */
const MOST_SEGMENTS = 7;

const rules = defineModel<string>({ required: true });
const choices = computed(() => {
  const [current, chosen] = [useCatalog().battleGames, useCatalog().ruleSet(rules.value)];
  const other = current.includes(chosen) ? [] : [{ id: chosen.id, name: `${chosen.name} (another version)` }];
  return namedChoices([...current, ...other]);
});
</script>

<template>
  <SelectMenu
    v-if="choices.length > MOST_SEGMENTS"
    label="Rules"
    :value="rules"
    :choices
    @change="rules = $event"
  />
  <SegmentedChoice
    v-else
    :model-value="rules"
    label="Rules"
    :choices
    @update:model-value="rules = $event ?? rules"
  />
</template>
