<script setup lang="ts">
import { computed } from 'vue';
import type { Entry } from '@shared/kit/armoury';
import { withArrival } from '@shared/sandbox/army-edits';
import { withUnits, type ArmyIndex } from '@shared/sandbox/draft';
import { withPose } from '@shared/sandbox/edits';
import UnitForm from '../../table/units/UnitForm.vue';
import ChoiceField from '../../ui/ChoiceField.vue';
import NumberField from '../../ui/NumberField.vue';
import { useScenarioEditor } from './editor';

const props = defineProps<{ entry: Entry; army: ArmyIndex; wave: number | null }>();
const { rules, setup, scene, change } = useScenarioEditor();

const standing = computed(() => scene.value.parade.standing.find(({ id }) => id === props.entry.id));
const arrivals = computed((): { value: number | 'start' | 'new'; label: string }[] => {
  const { edge: home, reinforcements = [] } = setup.value.armies[props.army];
  return [
    { value: 'start', label: 'On the table from the start' },
    ...reinforcements.map(({ turn, edge = home }, value) => ({
      value,
      label: `On turn ${turn}, from the ${edge}`,
    })),
    { value: 'new', label: 'Later, as a new reinforcement' },
  ];
});

function arrive(wave: number | 'start' | 'new'): void {
  const next = withArrival(setup.value, props.entry.id, wave);
  const index = (next.armies[props.army].reinforcements?.length ?? 0) - 1;
  change(next, wave === 'new' ? { kind: 'wave', army: props.army, index } : undefined);
}
</script>

<template>
  <div class="fields">
    <ChoiceField
      class="arrival"
      label="Arrives"
      :value="wave ?? 'start'"
      :choices="arrivals"
      @change="arrive"
    />
    <NumberField
      v-if="standing"
      label="Facing"
      :value="standing.facing"
      :min="-360"
      :max="360"
      suffix="°"
      @change="change(withPose(scene, entry.id, { ...standing, facing: $event }))"
    />
  </div>
  <UnitForm
    :rules
    :model-value="entry"
    @update:model-value="
      (edited) => change(withUnits(setup, (unit) => (unit.id === edited.id ? edited : unit)))
    "
  />
</template>

<style scoped>
.fields > .arrival {
  grid-column: 1 / -2;
}
</style>
