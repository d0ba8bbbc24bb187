<script setup lang="ts">
import { Award, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { survivorsOf } from '@shared/campaign/aftermath/unit-fate';
import type { UnitFate } from '@shared/campaign/record/battle-record';
import { unitOf } from '@shared/campaign/record/campaign';
import DiceRow from '../../../ui/DiceRow.vue';
import HoverTip from '../../../ui/HoverTip.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import CountField from '../CountField.vue';
import StrengthBar from '../StrengthBar.vue';
import { amendLine } from './amending';

const { fates } = defineProps<{ fates: readonly UnitFate[] }>();

/** More dice than this are shown on hover. */
const FEW = 4;

const store = useCampaign();
const honouring = ref<UnitFate | null>(null);
const title = ref('');
const typed = computed(() => ({ unit: honouring.value?.unit, title }));
const rows = computed(() =>
  fates.map((fate) => ({ fate, unit: unitOf(store.campaign, fate.unit), left: survivorsOf(fate) })),
);
const score = computed(() => {
  const roll = fates.find((fate) => fate.roll)?.roll;
  const bonus = roll?.modifiers.reduce((sum, { add = 0 }) => sum + add, 0) ?? 0;
  return roll?.needs === undefined ? '' : ` on ${roll.needs - bonus}+`;
});

function honour({ unit, honours }: UnitFate, change: (titles: string[]) => string[]): Promise<void> {
  return amendLine('units', { unit }, { honours: change(honours.map((known) => known.title)) });
}
</script>

<template>
  <table class="table" aria-label="The roll call">
    <thead>
      <tr>
        <th>Unit</th>
        <th class="count">Lost</th>
        <th class="returns">
          <CampaignTerm rule="returns">Return{{ score }}</CampaignTerm>
        </th>
        <th class="now">Now</th>
        <th class="gains"><CampaignTerm rule="experience">Experience</CampaignTerm></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ fate, unit, left } in rows" :key="unit.id" :class="{ soft: left === 0 }">
        <th scope="row" class="name">{{ unit.name }}</th>
        <td>
          <CountField
            :label="`${unit.name} lost`"
            :value="fate.lost"
            :max="fate.fielded"
            @change="amendLine('units', { unit: unit.id }, { lost: $event })"
          />
        </td>
        <td>
          <span v-if="fate.lost > 0" class="row gap-2">
            <CountField
              :label="`${unit.name} returned`"
              :value="fate.returned"
              :max="fate.lost"
              @change="amendLine('units', { unit: unit.id }, { returned: $event })"
            />
            <HoverTip v-if="fate.roll && fate.roll.faces.length > FEW">
              <span class="term small soft" tabindex="0">{{ fate.roll.faces.length }} dice</span>
              <template #tip>
                <span class="row wrap"><DiceRow :faces="fate.roll.faces" :each="fate.roll.each" /></span>
              </template>
            </HoverTip>
            <DiceRow v-else :faces="fate.roll?.faces" :each="fate.roll?.each" />
          </span>
        </td>
        <td>
          <StrengthBar v-if="left > 0" :unit :strength="left" />
          <span v-else class="chip bad">Wiped out</span>
        </td>
        <td>
          <span v-if="left > 0" class="row wrap gap-2">
            <CountField
              :label="`${unit.name} experience`"
              :value="fate.earned"
              @change="amendLine('units', { unit: unit.id }, { earned: $event })"
            />
            <span v-if="fate.after.quality !== fate.before.quality" class="chip good"
              >Now {{ fate.after.quality }}</span
            >
            <button
              v-for="{ id, title: won } in fate.honours"
              :key="id"
              type="button"
              class="chip gold"
              :aria-label="`Withhold the honour ${won}`"
              @click="honour(fate, (titles) => titles.filter((other) => other !== won))"
            >
              <span class="clip">{{ won }}</span><X :size="12" />
            </button>
            <IconButton
              class="soft award"
              :icon="Award"
              title="Award an honour"
              :label="`Award ${unit.name} an honour`"
              @click="[honouring, title] = [fate, '']"
            />
          </span>
        </td>
      </tr>
    </tbody>
  </table>
  <ModalDialog
    v-if="honouring"
    :typed
    title="Award an honour"
    verb="Award it"
    :submit="() => honouring && honour(honouring, (titles) => [...titles, title])"
    @close="honouring = null"
  >
    <label class="field"
      ><span>Honour</span><input v-model="title" maxlength="120" placeholder="Held the bridge"
    /></label>
  </ModalDialog>
</template>

<style scoped>
.table {
  table-layout: fixed;
}
.table tbody :is(th, td) {
  height: 35px;
  padding-block: 2px;
}
th.count {
  width: 72px;
}
.returns {
  width: 166px;
}
.now {
  width: 116px;
}
.gains {
  width: 35%;
}
.table .name {
  font: 600 15px/1.1 var(--font-prose);
}
.soft .name {
  text-decoration: line-through;
}
tr:not(:hover, :focus-within) .award {
  opacity: 0.35;
}
</style>
