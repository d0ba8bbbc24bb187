<script setup lang="ts">
import { computed } from 'vue';
import { isOnePageGame, useCatalog } from '../../client/catalog';
import SelectMenu from '../../ui/SelectMenu.vue';
import { namedChoices } from '../../ui/choices';

const rules = defineModel<string>({ required: true });
const choices = computed(() => {
  const [current, chosen] = [useCatalog().battleGames, useCatalog().ruleSet(rules.value)];
  const other = current.includes(chosen) ? [] : [{ id: chosen.id, name: `${chosen.name} (another version)` }];
  return namedChoices([...current, ...other]).map((choice) =>
    isOnePageGame(choice.value) ? { ...choice, group: 'The shelf' } : choice,
  );
});
</script>

<template>
  <SelectMenu label="Rules" :value="rules" :choices @change="rules = $event" />
</template>
