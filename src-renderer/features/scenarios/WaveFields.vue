<script setup lang="ts">
import type { Entry } from '@shared/kit/armoury';
import type { Reinforcement } from '@shared/kit/scenario';
import { withWave } from '@shared/sandbox/army-edits';
import type { ArmyIndex } from '@shared/sandbox/draft';
import { withMember } from '@shared/sandbox/form';
import ChoiceField from '../../ui/ChoiceField.vue';
import NumberField from '../../ui/NumberField.vue';
import { EDGE_CHOICES } from './choices';
import { useScenarioEditor } from './editor';
import LengthField from './LengthField.vue';
import PartRow from './PartRow.vue';

const props = defineProps<{ wave: Reinforcement<Entry>; army: ArmyIndex; index: number }>();
const { armoury, setup, change } = useScenarioEditor();

function set(key: 'turn' | 'edge' | 'along', value: unknown): void {
  change(withWave(setup.value, props.army, props.index, withMember(props.wave, key, value)));
}
</script>

<template>
  <div class="fields">
    <NumberField label="Turn" :value="wave.turn" :min="1" :max="200" @change="set('turn', $event)" />
    <ChoiceField
      label="Edge"
      :value="wave.edge"
      :choices="EDGE_CHOICES"
      blank="Their own"
      @change="set('edge', $event)"
      @clear="set('edge', undefined)"
    />
    <LengthField
      label="Along it"
      :value="wave.along"
      :min="0"
      :max="240"
      :grid="setup.table.grid"
      blank="Mid"
      @change="set('along', $event)"
      @clear="set('along', undefined)"
    />
  </div>
  <ul aria-label="Units">
    <PartRow
      v-for="unit in wave.units"
      :key="unit.id"
      :part="{ kind: 'unit', id: unit.id }"
      :title="unit.name"
      :text="armoury.summary(unit)"
    />
  </ul>
  <p class="soft small">
    To send another unit with them, choose it and change when it arrives. Removing the reinforcement puts its
    units back on the table.
  </p>
</template>
