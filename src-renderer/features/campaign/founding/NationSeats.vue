<script setup lang="ts">
import { ref } from 'vue';
import { aimInWords } from '@shared/campaign/map/motives';
import { styleOf } from '@shared/campaign/map/rulers';
import { REAL_TABLE } from '@shared/campaign/real-table';
import type { WarMap } from '@shared/campaign/template/map';
import { readRoster } from '@shared/campaign/typed-roster';
import { Refused } from '@shared/core/refusal';
import { listed } from '@shared/core/words';
import type { SelectOption } from '../../../ui/choices';
import { isArmy, paperList, type RealmArmy, type RealmsForm } from './realms-form';
import TypedRosterField from '../TypedRosterField.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import SelectMenu from '../../../ui/SelectMenu.vue';
/** Which nations people will lead, and in a generated war, each one's army. */
defineProps<{ map: WarMap }>();
const people = defineModel<string[]>('people', { required: true });
const form = defineModel<RealmsForm | null>('form', { required: true });

const TYPED = 'typed';

/** The seat whose list is being typed. */
const typing = ref<number | null>(null);
const text = ref('');
const typed = { text };

function seat(index: number, army: RealmArmy | undefined): void {
  if (form.value) form.value.picked = Object.assign([...form.value.picked], { [index]: army });
}

function pick(index: number, value: string): void {
  if (value === TYPED) typing.value = index;
  else
    seat(
      index,
      form.value?.armies.find((army) => army.value === value),
    );
}

function takeTyped(index: number): void {
  const list = paperList('The list', readRoster(text.value));
  if (!isArmy(list)) throw new Refused('no-units', 'Type at least one unit that is not a hero.');
  seat(index, {
    value: 'own',
    label: `Typed: ${listed(list.units.map(({ name }) => name))}`,
    group: '',
    list,
  });
}

function choicesFor({ rules, armies, picked }: RealmsForm, index: number): SelectOption[] {
  const own = picked[index]?.value === 'own' ? [{ value: 'own', label: picked[index].label }] : [];
  return [...own, ...(rules === REAL_TABLE ? [{ value: TYPED, label: 'Type a list…' }] : []), ...armies];
}
</script>

<template>
  <ul class="stack gap-4" aria-label="The nations">
    <li v-for="({ side, dynasty }, index) in map.powers" :key="side.id" class="row">
      <label class="row grow nation" :class="{ led: people.includes(side.id) }">
        <input v-model="people" type="checkbox" :value="side.id" :aria-label="`Lead ${side.name}`" />
        <SideBadge :side :size="24" />
        <strong>{{ side.name }}</strong>
        <span
          v-if="dynasty?.[0]"
          class="soft small clip"
          :title="`${styleOf(dynasty[0])} has sworn ${aimInWords(map, dynasty[0].aim)}.`"
        >
          {{ styleOf(dynasty[0]) }}, {{ dynasty[0].character }}
        </span>
      </label>
      <SelectMenu
        v-if="form"
        class="compact army"
        :label="`Army of ${side.name}`"
        blank="Any army"
        :value="form.picked[index]?.value"
        :choices="choicesFor(form, index)"
        reverts
        @change="pick(index, $event)"
        @clear="seat(index, undefined)"
      />
    </li>
  </ul>
  <ModalDialog
    v-if="typing !== null"
    :typed
    :title="`The army of ${map.powers[typing]?.side.name}`"
    :submit="() => takeTyped(typing ?? 0)"
    verb="Use this list"
    @close="typing = null"
  >
    <p class="soft small">Name each kind of unit once. The nation’s armies are made up from the list.</p>
    <TypedRosterField v-model="text" />
  </ModalDialog>
</template>

<style scoped>
.nation {
  padding: 2px 6px;
  border-radius: 5px;
  cursor: pointer;
  white-space: nowrap;
}
.led {
  background: var(--gold-wash);
}
.army {
  width: 130px;
  padding-block: 2px;
}
</style>
