<script setup lang="ts" generic="G extends TableGame">
import { ref, shallowRef } from 'vue';
import { present } from '@shared/core/refusal';
import type { Entry } from '@shared/kit/armoury';
import { unitOf } from '@shared/kit/forces';
import { unitWords, type TableGame } from '@shared/kit/tabletop';
import type { TableEdit } from '@shared/kit/umpire';
import ModalDialog from '../../ui/ModalDialog.vue';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import { useMatch } from '../match/match-store';
import UnitForm from '../units/UnitForm.vue';
import type { BattleControls } from './controls';

/** Changes `unit`, or without one makes a new unit for the umpire to put down. */
const { controls, unit } = defineProps<{ controls: BattleControls<G>; unit?: string }>();
const emit = defineEmits<{ add: [side: string, entry: Entry]; close: [] }>();

const store = useMatch();
const { rules, state, selected } = controls;
const { troops } = present(rules.armoury, 'armoury');
const sides = state.value.camps.map(({ side }) => ({ value: side.id, label: side.name }));

/** Units are never struck off the list, so its length gives an id that none has had. */
function recruit(troop: Entry): Entry {
  const id = `umpire-${state.value.units.length + 1}`;
  return { ...troop, id, ...(troop.hero ? { hero: { ...troop.hero, id: `${id}-hero` } } : {}) };
}

const side = ref<string | null>(selected.value[0]?.side ?? state.value.camps[0].side.id);
const entry = shallowRef(
  unit ? (rules.tabletop.entry(state.value, unit) as Entry) : recruit(present(troops[0], 'troop type')),
);
const typed = { side, entry };

function choose(event: Event): void {
  entry.value = recruit(present(troops[(event.target as HTMLSelectElement).selectedIndex], 'troop type'));
}

function submit(): unknown {
  if (!unit) return emit('add', present(side.value, 'side'), entry.value);
  const edit: TableEdit = { type: 'changeUnit', unit, entry: entry.value };
  return store.edit(edit);
}
</script>

<template>
  <ModalDialog
    :typed
    :title="unit ? `Change ${unitOf(state, unit).name}` : `Add a ${unitWords(rules)[0]}`"
    :width="640"
    :verb="unit ? 'Change the unit' : 'Choose its place'"
    :submit
    @close="emit('close')"
  >
    <div v-if="!unit" class="row">
      <SegmentedChoice v-model="side" label="Army" :choices="sides" />
      <select class="grow" aria-label="Start from" @change="choose">
        <option v-for="troop in troops" :key="troop.id">{{ troop.name }}</option>
      </select>
    </div>
    <UnitForm v-model="entry" class="form" :rules="rules.id" />
  </ModalDialog>
</template>

<style scoped>
.form {
  padding-inline: 6px;
}
</style>
