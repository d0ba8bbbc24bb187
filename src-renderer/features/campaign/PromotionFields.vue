<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { NO_PERK, type Tables } from '@shared/campaign/tables';
import MarkFields from './MarkFields.vue';
import NumberField from '../../ui/NumberField.vue';
import TextField from '../../ui/TextField.vue';
/** What promotions can offer. The tables are changed in place. */
const tables = defineModel<Tables>({ required: true });

const GAINS = {
  returns: 'To return rolls',
  gold: 'Spoils a battle',
  learning: 'Experience a battle',
} as const;

function addPerk(): void {
  tables.value.perks = [...(tables.value.perks ?? []), { ...NO_PERK, name: 'Old sweats', returns: 1 }];
}
</script>

<template>
  <p class="small soft">A hero who rises a level is offered two of these, in place of a point of command.</p>
  <MarkFields :model-value="tables.gifts ?? []" kind="trait" @update:model-value="tables.gifts = $event" />
  <p class="small soft">A unit that rises in quality chooses between two of these.</p>
  <div v-for="(perk, index) in tables.perks" :key="index" class="row align-bottom">
    <TextField v-model:value="perk.name" class="grow" label="Name" />
    <NumberField
      v-for="(label, gain) in GAINS"
      :key="gain"
      v-model:value="perk[gain]"
      :label
      :min="gain === 'returns' ? -6 : 0"
      :max="6"
    />
    <label class="row small"><input v-model="perk.proud" type="checkbox" />Never diluted</label>
    <IconButton :icon="X" :label="`Remove ${perk.name}`" @click="tables.perks?.splice(index, 1)" />
  </div>
  <div><AppButton small :icon="Plus" @click="addPerk">Add a choice for units</AppButton></div>
</template>
