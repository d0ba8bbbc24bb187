<script setup lang="ts">
import { computed } from 'vue';
import type { Aftermath } from '@shared/campaign/aftermath/aftermath';
import { survivorsOf } from '@shared/campaign/aftermath/unit-fate';
import { unitOf } from '@shared/campaign/campaign';
import { signed } from '@shared/core/words';
import DieFace from '../../ui/DieFace.vue';
import { useCampaign } from './campaign-store';
import CampaignTerm from './CampaignTerm.vue';
import UnitStands from './UnitStands.vue';

const { aftermath } = defineProps<{ aftermath: Aftermath }>();

const store = useCampaign();
const rows = computed(() =>
  aftermath.units.map((fate) => {
    const { name, fullStrength: full } = unitOf(store.campaign, fate.unit);
    return { ...fate, name, full, strength: survivorsOf(fate) + fate.recruited };
  }),
);
const score = computed(() => {
  const roll = aftermath.units.find((fate) => fate.roll)?.roll;
  const bonus = roll?.modifiers.reduce((sum, { add = 0 }) => sum + add, 0) ?? 0;
  return roll?.needs === undefined ? '' : ` on ${roll.needs - bonus}+`;
});
</script>

<template>
  <table class="table" aria-label="The roll call">
    <thead>
      <tr>
        <th>Unit</th>
        <th class="number">Lost</th>
        <th>
          <CampaignTerm rule="returns">Return{{ score }}</CampaignTerm>
        </th>
        <th class="number"><CampaignTerm rule="recruits">New</CampaignTerm></th>
        <th>Now</th>
        <th><CampaignTerm rule="experience">Experience</CampaignTerm></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.unit" :class="{ soft: row.strength === 0 }">
        <th scope="row" class="name">{{ row.name }}</th>
        <td class="number">{{ row.lost ? signed(-row.lost) : '' }}</td>
        <td>
          <span v-if="row.roll" class="row dice">
            <DieFace
              v-for="(face, die) in row.roll.faces"
              :key="die"
              :face="face"
              :size="24"
              :faint="!row.roll.each?.[die]"
            />
            <span>{{ row.returned ? signed(row.returned) : 'none' }}</span>
          </span>
          <span v-else-if="row.strength === 0" class="chip bad">Wiped out</span>
        </td>
        <td class="number">{{ row.recruited ? signed(row.recruited) : '' }}</td>
        <td><UnitStands :strength="row.strength" :full="row.full" /></td>
        <td>
          <span class="row wrap gains">
            <span v-if="row.earned">{{ signed(row.earned) }}</span>
            <span v-if="row.diluted" class="soft small">{{ signed(-row.diluted) }} diluted</span>
            <span
              v-if="row.after.quality !== row.before.quality"
              class="chip"
              :class="row.after.experience > row.before.experience ? 'good' : 'bad'"
            >
              Now {{ row.after.quality }}
            </span>
            <span v-for="honour in row.honours" :key="honour.id" class="chip gold">{{ honour.title }}</span>
          </span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table tbody :is(th, td) {
  height: 40px;
  padding-block: 2px;
}
.table .name {
  font: 600 15px/1.15 var(--font-prose);
}
.soft .name {
  text-decoration: line-through;
}
.dice {
  gap: 3px;
}
.dice span:last-child {
  margin-left: 4px;
}
.gains {
  gap: 2px 6px;
}
</style>
