<script setup lang="ts">
import { NAME_STYLES, type NameStyle } from '@shared/campaign/atlas/names';
import { REAL_TABLE } from '@shared/campaign/real-table';
import { MOST_NATIONS } from '@shared/campaign/template/map';
import { useCatalog } from '../../../client/catalog';
import { namedChoices } from '../../../ui/choices';
import { SIZES, type RealmsForm } from './realms-form';
import ChoiceField from '../../../ui/ChoiceField.vue';
const form = defineModel<RealmsForm>({ required: true });

const RULES = [
  { value: REAL_TABLE, label: 'Paper armies, any rules' },
  ...namedChoices(useCatalog().campaignGames),
];
const NATIONS = Array.from({ length: MOST_NATIONS - 1 }, (_, index) => ({
  value: index + 2,
  label: String(index + 2),
}));
const STYLES = Object.entries(NAME_STYLES).map(([value, { label }]) => ({
  value: value as NameStyle,
  label,
}));
</script>

<template>
  <div class="realms">
    <ChoiceField v-model:value="form.rules" class="wide" label="Rules" :choices="RULES" />
    <ChoiceField v-model:value="form.nations" label="Nations" :choices="NATIONS" />
    <ChoiceField v-model:value="form.size" label="Map" :choices="SIZES" />
    <ChoiceField v-model:value="form.style" class="wide" label="Names" :choices="STYLES" />
    <div class="wide"><slot /></div>
  </div>
</template>

<style scoped>
.realms {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px 10px;
  align-items: end;
}
.wide {
  grid-column: span 2;
}
</style>
