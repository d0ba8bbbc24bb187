<script setup lang="ts">
import type { Report } from '@shared/campaign/next-battle/report';
import { ref, watch } from 'vue';
import { coloursOf } from '@shared/campaign/battle/line-up';
import { listed } from '@shared/core/words';
import { unitOf } from '@shared/campaign/record/campaign';
import { standsFor, lossesBehind, type ScaledUnit } from '@shared/campaign/next-battle/scaling';
import type { CampaignArmy } from '@shared/campaign/record/battle-record';
import { addToDraft } from '../../../ui/drafts';
import { useCampaign } from '../campaign-store';
import CountField from '../CountField.vue';
import SideBadge from '../../../ui/SideBadge.vue';
/** The armies as they stand on the table. What is typed here goes into the report for the units behind them. */
const { camps, armies } = defineProps<{ camps: readonly CampaignArmy[]; armies: readonly ScaledUnit[][] }>();
const report = defineModel<Report>({ required: true });

const store = useCampaign();
const typed = ref<Record<string, { lost: number; broke: number }>>({});
addToDraft({ typed });

const keyOf = ({ figures, parts }: ScaledUnit): string =>
  [figures, ...parts.map(({ unit }) => unit)].join(' ');
const lineOf = (unit: ScaledUnit): { lost: number; broke: number } =>
  typed.value[keyOf(unit)] ?? { lost: 0, broke: 0 };

function count(unit: ScaledUnit, change: { lost?: number; broke?: number }): void {
  typed.value = { ...typed.value, [keyOf(unit)]: { ...lineOf(unit), ...change } };
}

watch(
  [typed, () => armies],
  () => {
    const units = armies.flat().flatMap((unit) => lossesBehind(unit, lineOf(unit).lost, lineOf(unit).broke));
    report.value = { ...report.value, units };
  },
  { immediate: true },
);
</script>

<template>
  <div class="halves align-top gap-20">
    <table
      v-for="(camp, index) in camps"
      :key="index"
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
          <th class="number">Figures</th>
          <th>Lost</th>
          <th>Broke</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="unit in armies[index]" :key="keyOf(unit)">
          <td>
            {{ unit.name }}
            <span
              class="soft small"
              :title="listed(unit.parts.map((part) => unitOf(store.campaign, part.unit).name))"
              >{{ standsFor(unit) }}</span
            >
          </td>
          <td class="number">{{ unit.figures }}</td>
          <td>
            <CountField
              :label="`${unit.name} lost`"
              :value="lineOf(unit).lost"
              :max="unit.figures"
              @change="count(unit, { lost: $event })"
            />
          </td>
          <td title="Enemy units that it destroyed or put to flight">
            <CountField
              :label="`${unit.name} broke`"
              :value="lineOf(unit).broke"
              @change="count(unit, { broke: $event })"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
