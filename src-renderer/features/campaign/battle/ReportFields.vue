<script setup lang="ts">
import { computed } from 'vue';
import { FATE_NAMES, TYPED_FATES } from '@shared/campaign/amendments';
import { coloursOf } from '@shared/campaign/battle/line-up';
import type { Camp } from '@shared/campaign/battle-record';
import { strengthOf } from '@shared/campaign/books';
import { heroOf, unitOf } from '@shared/campaign/campaign';
import type { Report } from '@shared/campaign/next-battle/report';
import { isOn } from '@shared/campaign/tables';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';
import CountField from '../CountField.vue';

/** Losses and fates, army by army. With an `absent` model, each unit and hero can be left at home; a `rollCall` asks only that. */
const { camps } = defineProps<{ camps: readonly Camp[]; rollCall?: boolean }>();
const report = defineModel<Report>({ required: true });
const absent = defineModel<string[]>('absent');

type Fate = Report['heroes'][number]['fate'];

const store = useCampaign();
const scored = computed(() => isOn(store.tables, 'experience') || isOn(store.tables, 'honours'));
const fates = computed(() => [
  ...TYPED_FATES.map((fate) => ({ fate, label: FATE_NAMES[fate] })),
  ...(isOn(store.tables, 'fates') ? [{ fate: 'fell', label: 'Fell: roll for it' }] : []),
]);

function lineOf(unit: string): Report['units'][number] {
  return report.value.units.find((line) => line.unit === unit) ?? { unit, lost: 0, broke: 0 };
}

function count(unit: string, change: { lost?: number; broke?: number }): void {
  const others = report.value.units.filter((line) => line.unit !== unit);
  report.value = { ...report.value, units: [...others, { ...lineOf(unit), ...change }] };
}

function doom(hero: string, event: Event): void {
  const fate = (event.target as HTMLSelectElement).value as Fate;
  report.value = {
    ...report.value,
    heroes: [...report.value.heroes.filter((it) => it.hero !== hero), { hero, fate }],
  };
}

function toggle(id: string): void {
  absent.value = absent.value?.includes(id)
    ? absent.value.filter((other) => other !== id)
    : [...(absent.value ?? []), id];
}
</script>

<template>
  <div class="camps">
    <template v-for="camp in camps" :key="camp.sides[0]">
      <table
        v-if="camp.units.length + camp.heroes.length > 0"
        class="table"
        :aria-label="coloursOf(store.campaign, camp).name"
      >
        <thead>
          <tr>
            <th>
              <span class="row">
                <SideBadge :side="coloursOf(store.campaign, camp)" :size="18" />
                <span class="clip">{{ coloursOf(store.campaign, camp).name }}</span>
              </span>
            </th>
            <th class="narrow">{{ rollCall ? '' : 'Lost' }}</th>
            <th class="foes" title="Enemy units that it destroyed or put to flight">
              {{ scored && !rollCall ? 'Foes broken' : '' }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="member in [
              ...camp.heroes.map((id) => heroOf(store.campaign, id)),
              ...camp.units.map((id) => unitOf(store.campaign, id)),
            ]"
            :key="member.id"
          >
            <th scope="row">
              <label class="row">
                <input
                  v-if="absent"
                  type="checkbox"
                  :checked="!absent.includes(member.id)"
                  :aria-label="`${member.name} took the field`"
                  @change="toggle(member.id)"
                />
                <span class="clip">{{ member.name }}</span>
                <span v-if="'fullStrength' in member" class="soft small">{{
                  strengthOf(store.campaign, member.id)
                }}</span>
              </label>
            </th>
            <td v-if="absent?.includes(member.id)" colspan="2" class="soft small">At home</td>
            <td v-else-if="rollCall" colspan="2" />
            <template v-else-if="'fullStrength' in member">
              <td>
                <CountField
                  :label="`${member.name} lost`"
                  :value="lineOf(member.id).lost"
                  :max="strengthOf(store.campaign, member.id)"
                  @change="count(member.id, { lost: $event })"
                />
              </td>
              <td>
                <CountField
                  v-if="scored"
                  :label="`${member.name} broke`"
                  :value="lineOf(member.id).broke"
                  @change="count(member.id, { broke: $event })"
                />
              </td>
            </template>
            <td v-else colspan="2">
              <select
                :aria-label="`Fate of ${member.name}`"
                :value="report.heroes.find(({ hero }) => hero === member.id)?.fate ?? 'unhurt'"
                @change="doom(member.id, $event)"
              >
                <option v-for="{ fate, label } in fates" :key="fate" :value="fate">{{ label }}</option>
              </select>
            </td>
          </tr>
        </tbody>
      </table>
    </template>
  </div>
</template>

<style scoped>
.camps {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 12px 24px;
}
.table {
  table-layout: fixed;
}
.table tbody :is(th, td) {
  height: 34px;
  padding: 2px 4px;
}
.narrow {
  width: 78px;
}
.foes {
  width: 104px;
  padding-inline: 4px;
  white-space: nowrap;
}
select {
  width: 100%;
  height: 28px;
  min-height: 0;
  padding-block: 0;
}
</style>
