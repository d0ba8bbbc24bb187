<script setup lang="ts" generic="G extends TableGame">
import { Minus, Pencil, Plus, Trash2, Undo2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { sentenceCase } from '@shared/core/words';
import type { Entry } from '@shared/kit/armoury';
import type { TableUnit } from '@shared/kit/forces';
import { unitWords, type TableGame } from '@shared/kit/tabletop';
import SelectMenu from '../../ui/SelectMenu.vue';
import RuleTerm from '../rulebook/RuleTerm.vue';
import type { BattleControls } from './controls';
import type { Umpire } from './umpire';
import UmpireDialog from './UmpireDialog.vue';

const { controls, umpire } = defineProps<{ controls: BattleControls<G>; umpire: Umpire }>();
const emit = defineEmits<{ focusTable: [] }>();

const WHEREABOUTS: Record<TableUnit['status'], string> = {
  fighting: '',
  attached: '',
  hidden: ' (not spotted)',
  awaited: ' (to come)',
  lost: ' (lost)',
  left: ' (marched off)',
};

const { rules, state, selected } = controls;
const { tabletop } = rules;
const [unitWord, unitsWord] = unitWords(rules);
const dialog = ref<'add' | 'change' | null>(null);

const units = computed(() =>
  state.value.camps.flatMap(({ side }) =>
    state.value.units
      .filter((it) => it.side === side.id)
      .map(({ id, name, status }) => ({ value: id, label: name + WHEREABOUTS[status], group: side.name })),
  ),
);
const unit = computed(() => selected.value[0]);
const onTable = computed(() => unit.value !== undefined && controls.pieceOf(unit.value.id) !== undefined);
const strength = computed(() => unit.value && tabletop.strength(state.value, unit.value.id));
const conditions = computed(() =>
  unit.value && onTable.value ? tabletop.conditions(state.value, unit.value.id) : [],
);

function setStrength(id: string, wanted: number): Promise<boolean> {
  return umpire.rule({ type: 'setStrength', unit: id, strength: wanted });
}

async function typeStrength(id: string, event: Event): Promise<void> {
  const field = event.target as HTMLInputElement;
  if (!Number.isFinite(field.valueAsNumber) || !(await setStrength(id, field.valueAsNumber)))
    field.value = `${strength.value?.left}`;
}

function putBack({ id, side }: TableUnit): void {
  umpire.takeUp(side, tabletop.entry(state.value, id) as Entry, id);
  emit('focusTable');
}

function add(side: string, entry: Entry): void {
  umpire.takeUp(side, entry);
  // The dialog gives the keyboard back to its button as it closes.
  setTimeout(() => emit('focusTable'));
}
</script>

<template>
  <section class="umpire stack gap-6 line-above panel-part" aria-label="Umpire">
    <div class="row">
      <SelectMenu
        class="grow compact small"
        label="Unit to change"
        blank="Pick a unit"
        :value="unit?.id"
        :choices="units"
        @change="controls.select([$event])"
        @clear="controls.select([])"
      />
      <AppButton v-if="rules.armoury" small :icon="Plus" @click="dialog = 'add'">
        Add a {{ unitWord }}
      </AppButton>
    </div>
    <p v-if="umpire.placing.value" class="soft small">
      Click the table to put down {{ umpire.placing.value }}. <kbd>Shift</kbd> <kbd>←</kbd> <kbd>→</kbd> turn
      them, and <kbd>Esc</kbd> calls it off.
    </p>
    <div v-else-if="selected.length > 1" class="row">
      <p class="soft small grow">
        {{ selected.length }} {{ unitsWord }} move together. Click one to change it alone.
      </p>
      <AppButton small :icon="Trash2" @click="umpire.remove">Remove</AppButton>
    </div>
    <p v-else-if="!unit || !strength" class="soft small">
      Drag any {{ unitWord }} of either army{{ tabletop.allRound ? '' : ', or its knob' }}. Click one to
      change it, or Shift-click to pick several. Every change goes in the log, and can be undone.
    </p>
    <template v-else>
      <div v-if="onTable && strength.most > 1" class="row gap-4">
        <span class="small">{{ sentenceCase(tabletop.measure[1]) }}</span>
        <AppButton
          small
          :icon="Minus"
          aria-label="Weaken"
          :disabled="strength.left <= 1"
          @click="setStrength(unit.id, strength.left - 1)"
        />
        <input
          class="compact small"
          type="number"
          aria-label="Strength"
          min="1"
          :max="strength.most"
          :value="strength.left"
          @change="typeStrength(unit.id, $event)"
        />
        <AppButton
          small
          :icon="Plus"
          aria-label="Strengthen"
          :disabled="strength.left >= strength.most"
          @click="setStrength(unit.id, strength.left + 1)"
        />
        <span class="soft small figure">of {{ strength.most }}</span>
      </div>
      <div v-if="conditions.length > 0" class="row wrap conditions small">
        <label v-for="{ id, label, rule, on } in conditions" :key="id" class="row gap-4">
          <input
            type="checkbox"
            :checked="on"
            @click.prevent="umpire.rule({ type: 'setCondition', unit: unit.id, condition: id, on: !on })"
          />
          <RuleTerm :rules :rule>{{ label }}</RuleTerm>
        </label>
      </div>
      <div class="row gap-4">
        <AppButton
          v-if="unit.status !== 'fighting' && rules.armoury"
          small
          class="grow"
          :icon="Undo2"
          @click="putBack(unit)"
        >
          {{ onTable ? 'Put apart' : 'Put on the table' }}
        </AppButton>
        <AppButton
          v-if="unit.status !== 'lost' && rules.armoury"
          small
          class="grow"
          :icon="Pencil"
          @click="dialog = 'change'"
        >
          Change
        </AppButton>
        <AppButton v-if="onTable" small class="grow" :icon="Trash2" @click="umpire.remove">
          Remove
        </AppButton>
      </div>
    </template>
    <UmpireDialog
      v-if="dialog"
      :controls
      :unit="dialog === 'change' ? unit?.id : undefined"
      @add="add"
      @close="dialog = null"
    />
  </section>
</template>

<style scoped>
.umpire {
  min-height: 120px;
  background: var(--gold-wash);
}
input[type='number'] {
  width: 60px;
}
.conditions {
  gap: 2px 10px;
}
</style>
