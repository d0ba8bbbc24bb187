<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { paperWorthOf, ratedByPoints } from '@shared/campaign/battle/paper-might';
import { paperNewcomers } from '@shared/campaign/plan/plan';
import { paperUnitSchema, type PaperUnit } from '@shared/campaign/real-table';
import { Refused } from '@shared/core/refusal';
import { total } from '@shared/core/totals';
import { counted } from '@shared/core/words';
import { MOST } from '@shared/kit/scenario';
import ModalDialog from '../../../ui/ModalDialog.vue';
import PaperTroopsField from '../PaperTroopsField.vue';
import PaperUnitDialog from './PaperUnitDialog.vue';
import { usePlanEditor } from './plan-editor';
import UnitChips from './UnitChips.vue';

const { units } = defineProps<{ label: string; units: PaperUnit[] }>();
const emit = defineEmits<{ change: [units: PaperUnit[]] }>();

const { plan } = usePlanEditor();
const troops = useTemplateRef('troops');
const adding = ref(false);
const opened = ref(-1);
/** A plan may leave out whatever a paper unit has by default. */
const cards = computed(() => units.map((unit) => paperUnitSchema.safeParse(unit).data ?? unit));
const card = computed(() => cards.value[opened.value]);

const mightOf = (unit: PaperUnit): number => (unit.isHero ? 0 : paperWorthOf({ ...unit, profile: unit }));
const summary = (unit: PaperUnit): string =>
  unit.isHero ? 'A hero' : `${counted(unit.strength, 'model')}, might ${mightOf(unit)}`;

function add(): void {
  const listed = troops.value?.units() ?? [];
  if (listed.length === 0) throw new Refused('no-units', 'Type at least one unit, or choose a roster.');
  if (units.length + listed.length > MOST.units)
    throw new Refused('too-many-units', `There can be at most ${MOST.units} units here.`);
  emit('change', [...units, ...paperNewcomers(plan.value, ratedByPoints(listed))]);
}
</script>

<template>
  <div class="small stack gap-4" role="group" :aria-label="label">
    <span class="caption">{{ label }}{{ units.length > 0 ? `, might ${total(cards, mightOf)}` : '' }}</span>
    <UnitChips
      :units="cards"
      :summary
      :is-hero="({ isHero }) => isHero"
      @open="opened = $event"
      @remove="emit('change', units.toSpliced($event, 1))"
    />
    <div><AppButton small :icon="Plus" @click="adding = true">Add units</AppButton></div>
    <ModalDialog
      v-if="adding"
      :typed="{ label, units }"
      title="Add units"
      :width="560"
      :submit="add"
      verb="Add them"
      @close="adding = false"
    >
      <PaperTroopsField ref="troops" />
    </ModalDialog>
    <PaperUnitDialog
      v-if="card"
      :unit="card"
      @change="emit('change', units.with(opened, $event))"
      @close="opened = -1"
    />
  </div>
</template>
