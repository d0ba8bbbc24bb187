<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { claim } from '@shared/campaign/plan/map-edits';
import { withNation, withoutNation } from '@shared/campaign/plan/nation-edits';
import { LONGEST_PROSE } from '@shared/campaign/template/common';
import { MOST_NATIONS, type Power, type WarMap } from '@shared/campaign/template/map';
import { moneyOf } from '@shared/campaign/template/periods';
import { present } from '@shared/core/refusal';
import { ordinal, sentenceCase } from '@shared/core/words';
import ChoiceField from '../../../ui/ChoiceField.vue';
import NumberField from '../../../ui/NumberField.vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import TextField from '../../../ui/TextField.vue';
import { capitalisedChoices, sideChoices } from './choices';
import DynastyFields from './DynastyFields.vue';
import HeroBackgroundFields from './HeroBackgroundFields.vue';
import { usePlanEditor } from './plan-editor';
import RemovableSection from '../choices/RemovableSection.vue';
import SideFields from './SideFields.vue';
import StanceFields from './StanceFields.vue';
import SuccessorFields from './SuccessorFields.vue';
import UnitsField from './UnitsField.vue';

type Force = Power['forces'][number];

const { plan, power: wanted, amend, change } = usePlanEditor<WarMap>();
/** An undo may take away the nation that was on show. */
const index = computed(() => Math.min(wanted.value, plan.value.powers.length - 1));
const power = computed(() => present(plan.value.powers[index.value], 'side'));
/** Any that no other side holds. */
const places = computed(() =>
  capitalisedChoices(
    plan.value.places.filter(({ holder }) => holder === null || holder === power.value.side.id),
  ),
);

function set(fields: Partial<Power>, claimed?: string): void {
  amend((map) => {
    Object.assign(present(map.powers[index.value], 'side'), fields);
    if (claimed) claim(map, claimed, power.value.side.id);
  });
}

function setForce(at: number, fields: Partial<Force>): void {
  const forces = power.value.forces.map((force, number) => (number === at ? { ...force, ...fields } : force));
  set({ forces }, fields.place);
}

function addNation(): void {
  if (change(withNation(plan.value))) wanted.value = plan.value.powers.length - 1;
}

function addForce(): void {
  const { forces, capital, side } = power.value;
  const name = `${ordinal(forces.length + 1)} Host of ${side.name}`.slice(0, 120);
  set({ forces: [...forces, { name, place: capital, units: [] }] });
}
</script>

<template>
  <div class="stack">
    <SegmentedChoice
      label="Side"
      :model-value="power.side.id"
      :choices="sideChoices(plan)"
      @update:model-value="wanted = plan.powers.findIndex(({ side }) => side.id === $event)"
    />
    <div class="row">
      <AppButton small :icon="Plus" :disabled="plan.powers.length >= MOST_NATIONS" @click="addNation"
        >Add a nation</AppButton
      >
      <span class="grow" />
      <AppButton
        v-if="plan.powers.length > 2"
        quiet
        small
        :icon="Trash2"
        @click="change(withoutNation(plan, power.side.id))"
        >Remove this nation</AppButton
      >
    </div>
    <div :key="index" class="fields">
      <SideFields class="whole" label="Name of the side" :side="power.side" @change="set({ side: $event })" />
      <ChoiceField
        label="Capital"
        :value="power.capital"
        :choices="places"
        @change="set({ capital: $event }, $event)"
      />
      <NumberField
        :label="sentenceCase(moneyOf(plan))"
        :value="power.treasury"
        :max="1000000"
        @change="set({ treasury: $event })"
      />
    </div>
    <DynastyFields :power @change="set({ dynasty: $event })" />
    <StanceFields :side="power.side.id" />
    <RemovableSection
      v-for="(force, at) in power.forces"
      :key="`${index} ${at}`"
      :name="force.name"
      @remove="set({ forces: power.forces.toSpliced(at, 1) })"
    >
      <template #head>
        <TextField class="grow" label="Force" :value="force.name" @change="setForce(at, { name: $event })" />
        <ChoiceField
          class="start"
          label="Starts at"
          :value="force.place"
          :choices="places"
          @change="setForce(at, { place: $event })"
        />
      </template>
      <UnitsField
        class="whole"
        label="Units"
        :units="force.units"
        :livery="power.side"
        @change="setForce(at, { units: $event })"
      />
    </RemovableSection>
    <AppButton :icon="Plus" @click="addForce">Add a force</AppButton>
    <p class="soft small">The first hero of the first force leads the side.</p>
    <HeroBackgroundFields :units="power.forces.flatMap(({ units }) => units)" />
    <SuccessorFields :successors="power.successors" @change="set({ successors: $event })" />
    <UnitsField
      label="Units that it can raise"
      :units="power.levies"
      :livery="power.side"
      @change="set({ levies: $event })"
    />
    <TextField
      label="The epilogue if it wins"
      :value="power.triumph"
      :rows="3"
      :longest="LONGEST_PROSE"
      @change="set({ triumph: $event })"
    />
  </div>
</template>

<style scoped>
.start {
  width: 135px;
}
</style>
