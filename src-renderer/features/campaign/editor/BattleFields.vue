<script setup lang="ts">
import { ArrowUp, ChevronLeft, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { RESULTS, withoutBattle, withScenario } from '@shared/campaign/plan/chain-edits';
import { stageOf, waysOf, type Chain, type Stage } from '@shared/campaign/template/chain';
import { LONGEST_PROSE } from '@shared/campaign/template/common';
import type { Entry } from '@shared/kit/armoury';
import type { ArmyIndex } from '@shared/sandbox/draft';
import { useCatalog } from '../../../client/catalog';
import ChoiceField from '../../../ui/ChoiceField.vue';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import type { ScenarioOffer } from '../../scenarios/scenario-groups';
import BranchFields from './BranchFields.vue';
import { LABEL_SIDES } from './choices';
import { usePlanEditor } from './plan-editor';
import ScenarioDialog from './ScenarioDialog.vue';
import UnitsField from './UnitsField.vue';

const { stage } = defineProps<{ stage: Stage }>();

const catalog = useCatalog();
const { plan, change, amend, choose } = usePlanEditor<Chain>();
const replacing = ref(false);
const index = computed(() => plan.value.stages.indexOf(stage));
const set = (fields: Partial<Stage>): boolean =>
  amend((chain) => Object.assign(stageOf(chain, stage.id), fields));

function setWave(at: number, units: Entry[]): void {
  const waves = stage.enemy.reinforcements.map((wave, number) => (number === at ? { ...wave, units } : wave));
  set({ enemy: { ...stage.enemy, reinforcements: waves.filter((wave) => wave.units.length > 0) } });
}

function replace({ draft }: ScenarioOffer, ours: ArmyIndex): void {
  replacing.value = false;
  change(withScenario(catalog, plan.value, stage.id, draft, ours));
}
</script>

<template>
  <section class="stack" aria-label="The battle">
    <div class="row">
      <AppButton quiet small :icon="ChevronLeft" @click="choose(null)">All battles</AppButton>
      <span class="grow" />
      <AppButton
        v-if="index > 0"
        quiet
        small
        :icon="ArrowUp"
        @click="amend(({ stages }) => stages.splice(index - 1, 0, ...stages.splice(index, 1)))"
      >
        Earlier
      </AppButton>
      <AppButton quiet small :icon="Trash2" @click="change(withoutBattle(plan, stage.id))">Remove</AppButton>
    </div>
    <TextField :label="`Name of battle ${index + 1}`" :value="stage.name" @change="set({ name: $event })" />
    <div class="row">
      <TextField
        class="grow"
        label="Fought at"
        :value="stage.place.name"
        @change="set({ place: { ...stage.place, name: $event } })"
      />
      <ChoiceField
        class="narrow"
        label="Name goes"
        :value="stage.place.label"
        :choices="LABEL_SIDES"
        @change="set({ place: { ...stage.place, label: $event } })"
      />
    </div>
    <template v-for="result in RESULTS" :key="result">
      <BranchFields v-for="(_, way) in waysOf(stage[result])" :key="way" :stage :index :result :way />
    </template>
    <NumberField
      label="Room for this many of your units"
      blank="All"
      :value="stage.mostFielded"
      :min="1"
      :max="60"
      @change="set({ mostFielded: $event })"
      @clear="set({ mostFielded: undefined })"
    />
    <TextField
      label="Briefing"
      :value="stage.briefing"
      :rows="4"
      :longest="LONGEST_PROSE"
      @change="set({ briefing: $event })"
    />
    <UnitsField
      label="The enemy"
      :units="stage.enemy.units"
      :livery="plan.enemy"
      @change="set({ enemy: { ...stage.enemy, units: $event } })"
    />
    <UnitsField
      v-for="(wave, at) in stage.enemy.reinforcements"
      :key="at"
      :label="`Arriving in turn ${wave.turn}`"
      :units="wave.units"
      :livery="plan.enemy"
      @change="setWave(at, $event)"
    />
    <div class="row align-bottom">
      <NumberField
        class="narrow"
        label="Turn limit"
        blank="Usual"
        :value="stage.turnLimit"
        :min="1"
        :max="200"
        @change="set({ turnLimit: $event })"
        @clear="set({ turnLimit: undefined })"
      />
      <AppButton class="grow" @click="replacing = true">Use another scenario</AppButton>
    </div>
    <ScenarioDialog v-if="replacing" :rules="plan.rules" @pick="replace" @close="replacing = false" />
  </section>
</template>

<style scoped>
.narrow {
  width: 96px;
}
</style>
