<script setup lang="ts">
import type { Chain } from '@shared/campaign/template/chain';
import { moneyOf } from '@shared/campaign/template/periods';
import { sentenceCase } from '@shared/core/words';
import NumberField from '../../../ui/NumberField.vue';
import HeroBackgroundFields from './HeroBackgroundFields.vue';
import { usePlanEditor } from './plan-editor';
import SideFields from './SideFields.vue';
import SuccessorFields from './SuccessorFields.vue';
import UnitsField from './UnitsField.vue';

const { plan, change } = usePlanEditor<Chain>();
</script>

<template>
  <div class="stack">
    <SideFields label="The side that marches" :side="plan.side" @change="change({ ...plan, side: $event })" />
    <UnitsField
      label="Its army"
      :units="plan.roster"
      :livery="plan.side"
      @change="change({ ...plan, roster: $event })"
    />
    <p class="soft small">
      Its first hero leads it. The same army fights every battle, with the losses of the last.
    </p>
    <HeroBackgroundFields :units="plan.roster" />
    <SuccessorFields :successors="plan.successors" @change="change({ ...plan, successors: $event })" />
    <NumberField
      label="Most units that it can grow to"
      :value="plan.mostUnits"
      :min="1"
      :max="60"
      @change="change({ ...plan, mostUnits: $event })"
    />
    <NumberField
      :label="`${sentenceCase(moneyOf(plan))} at the start`"
      :value="plan.treasury ?? 0"
      :max="1_000_000"
      @change="change({ ...plan, treasury: $event })"
    />
    <UnitsField
      label="Units for hire"
      :units="plan.hirelings ?? []"
      :livery="plan.side"
      @change="change({ ...plan, hirelings: $event })"
    />
    <SideFields label="The enemy" :side="plan.enemy" @change="change({ ...plan, enemy: $event })" />
  </div>
</template>
