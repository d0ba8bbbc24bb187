<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, ref } from 'vue';
import { NAME_STYLES, type NameStyle } from '@shared/campaign/atlas/names';
import { checkedPlan, type Plan } from '@shared/campaign/plan/plan';
import { REAL_TABLE } from '@shared/campaign/real-table';
import { MOST_NATIONS } from '@shared/campaign/template/map';
import { templateOf } from '@shared/ready-campaigns';
import { useCatalog } from '../../../client/catalog';
import ChoiceField from '../../../ui/ChoiceField.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import NumberField from '../../../ui/NumberField.vue';
import { anySeed } from '../../scenarios/new-scenario';
import PlanPicture from './PlanPicture.vue';

/** Generates realms until one pleases. `game` is the rule set that is on offer beside paper armies. */
const { game, begin, ...first } = defineProps<{
  game: string;
  firstSeed: string;
  begin: (plan: Plan) => Promise<void>;
}>();

const STYLES = Object.entries(NAME_STYLES).map(([value, { label }]) => ({
  value: value as NameStyle,
  label,
}));

const catalog = useCatalog();
const armies = [
  { value: REAL_TABLE, label: 'On paper, for any rules' },
  { value: game, label: catalog.ruleSet(game).name },
];
const [rules, seed, style] = [ref(REAL_TABLE), ref(first.firstSeed), ref<NameStyle>('english')];
const [nations, wanted] = [ref(5), ref<number>()];
const typed = { rules, seed, style, nations, wanted };
const plan = computed(() => {
  const places = wanted.value && Math.max(wanted.value, 2 * nations.value);
  const order = { rules: rules.value, seed: seed.value, style: style.value, nations: nations.value, places };
  return checkedPlan(catalog, templateOf(catalog, 'realms', order));
});
const places = computed(() => (plan.value.shape === 'map' ? plan.value.places.length : 0));
</script>

<template>
  <ModalDialog :typed title="Generate realms" :width="900" :submit="() => begin(plan)" verb="Edit this map">
    <div class="realm">
      <PlanPicture :plan />
      <div class="stack">
        <NumberField v-model:value="nations" label="Nations" :min="2" :max="MOST_NATIONS" />
        <NumberField label="Places" :value="places" :min="2 * nations" :max="100" @change="wanted = $event" />
        <ChoiceField v-model:value="style" label="Names" :choices="STYLES" />
        <ChoiceField v-model:value="rules" label="Armies" :choices="armies" />
        <AppButton :icon="Dices" @click="seed = anySeed()">Another map</AppButton>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.realm {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 210px;
  gap: 16px;
  align-items: start;
}
</style>
