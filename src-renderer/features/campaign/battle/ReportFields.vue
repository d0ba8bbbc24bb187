<script setup lang="ts">
import { computed } from 'vue';
import type { Report } from '@shared/campaign/next-battle/report';
import { FATE_NAMES, TYPED_FATES } from '@shared/campaign/record/amendments';
import type { CampaignArmy } from '@shared/campaign/record/battle-record';
import { strengthOf } from '@shared/campaign/record/books';
import { isOn } from '@shared/campaign/tables';
import type { SelectOption } from '../../../ui/choices';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { useCampaign } from '../campaign-store';
import CountField from '../CountField.vue';
import CampTable from './CampTable.vue';
import RollCallName from './RollCallName.vue';

/** Losses and fates, army by army. With an `absent` model, each unit and hero can be left at home; a `rollCall` asks only that. */
const { camps } = defineProps<{ camps: readonly CampaignArmy[]; rollCall?: boolean }>();
const report = defineModel<Report>({ required: true });
const absent = defineModel<string[]>('absent');

type Fate = Report['heroes'][number]['fate'];

const store = useCampaign();
const scored = computed(() => isOn(store.tables, 'experience') || isOn(store.tables, 'honours'));
const fates = computed((): SelectOption<Fate>[] => [
  ...TYPED_FATES.map((value) => ({ value, label: FATE_NAMES[value] })),
  ...(isOn(store.tables, 'fates') ? [{ value: 'fell', label: 'Fell: roll for it' } as const] : []),
]);

function lineOf(unit: string): Report['units'][number] {
  return report.value.units.find((line) => line.unit === unit) ?? { unit, lost: 0, broke: 0 };
}

function count(unit: string, change: { lost?: number; broke?: number }): void {
  const others = report.value.units.filter((line) => line.unit !== unit);
  report.value = { ...report.value, units: [...others, { ...lineOf(unit), ...change }] };
}

function setFate(hero: string, fate: Fate): void {
  report.value = {
    ...report.value,
    heroes: [...report.value.heroes.filter((it) => it.hero !== hero), { hero, fate }],
  };
}
</script>

<template>
  <div class="halves align-top gap-20">
    <CampTable
      v-for="camp in camps"
      :key="camp.sides[0]"
      :camp
      :unit-columns="rollCall ? ['', ''] : ['Lost', scored ? 'Foes broken' : '']"
      :hero-columns="[rollCall ? '' : 'Fate', '']"
    >
      <template #unit="{ unit }">
        <RollCallName v-model="absent" :member="unit" :strength="strengthOf(store.campaign, unit.id)" />
        <td v-if="absent?.includes(unit.id)" colspan="2" class="soft small">At home</td>
        <td v-else-if="rollCall" colspan="2" />
        <template v-else>
          <td>
            <CountField
              :label="`${unit.name} lost`"
              :value="lineOf(unit.id).lost"
              :max="strengthOf(store.campaign, unit.id)"
              @change="count(unit.id, { lost: $event })"
            />
          </td>
          <td title="Enemy units that it destroyed or put to flight">
            <CountField
              v-if="scored"
              :label="`${unit.name} broke`"
              :value="lineOf(unit.id).broke"
              @change="count(unit.id, { broke: $event })"
            />
          </td>
        </template>
      </template>
      <template #hero="{ hero: { id, name } }">
        <RollCallName v-model="absent" :member="{ id, name }" />
        <td v-if="absent?.includes(id)" colspan="2" class="soft small">At home</td>
        <td v-else colspan="2">
          <SelectMenu
            v-if="!rollCall"
            :label="`Fate of ${name}`"
            :value="report.heroes.find(({ hero }) => hero === id)?.fate ?? 'unhurt'"
            :choices="fates"
            @change="setFate(id, $event)"
          />
        </td>
      </template>
    </CampTable>
  </div>
</template>
