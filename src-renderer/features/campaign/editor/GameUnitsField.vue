<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { entriesIn, newcomers } from '@shared/campaign/plan/plan';
import type { Livery } from '@shared/core/side';
import type { Entry } from '@shared/kit/armoury';
import { recruit, worthOf } from '@shared/sandbox/roster';
import { useCatalog } from '../../../client/catalog';
import UnitForm from '../../../table/units/UnitForm.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import ArmySelect from '../../armies/ArmySelect.vue';
import { armiesOnOffer, useOwnArmies } from '../../armies/own-armies';
import TroopGallery from '../../armies/TroopGallery.vue';
import { usePlanEditor } from './plan-editor';
import UnitChips from './UnitChips.vue';

const { units } = defineProps<{ label: string; units: Entry[]; livery: Livery }>();
const emit = defineEmits<{ change: [units: Entry[]] }>();

const catalog = useCatalog();
const { plan } = usePlanEditor();
const armoury = catalog.armoury(plan.value.rules);
const own = useOwnArmies();
const adding = ref(false);
const opened = ref(-1);
const unit = computed(() => units[opened.value]);

function add(troop: Entry): void {
  adding.value = false;
  emit('change', [...units, recruit(armoury, troop, units, entriesIn(plan.value))]);
}
</script>

<template>
  <div class="small stack gap-4" role="group" :aria-label="label">
    <span class="caption">{{ label }}{{ units.length > 0 ? `, worth ${worthOf(armoury, units)}` : '' }}</span>
    <UnitChips
      :units
      :summary="(entry) => armoury.summary(entry)"
      :is-hero="(entry) => armoury.isHero(entry)"
      @open="opened = $event"
      @remove="emit('change', units.toSpliced($event, 1))"
    />
    <div class="row">
      <AppButton small :icon="Plus" @click="adding = true">Add a unit</AppButton>
      <ArmySelect
        class="grow compact"
        label="Take an army"
        :prompt="units.length > 0 ? 'Take an army instead…' : 'Take an army…'"
        :armies="armiesOnOffer(plan.rules, own)"
        @pick="emit('change', newcomers(catalog, plan, $event.list.units))"
      />
    </div>
    <TroopGallery v-if="adding" :rules="plan.rules" :livery @pick="add" @close="adding = false" />
    <ModalDialog v-if="unit" :title="unit.name" :width="560" @close="opened = -1">
      <UnitForm
        :rules="plan.rules"
        :model-value="unit"
        @update:model-value="emit('change', units.with(opened, $event))"
      />
      <template #actions><AppButton primary @click="opened = -1">Done</AppButton></template>
    </ModalDialog>
  </div>
</template>
