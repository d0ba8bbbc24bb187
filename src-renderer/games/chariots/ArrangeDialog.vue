<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { homeLeg, legName } from '@shared/games/chariots/course';
import { PHASE_NAMES } from '@shared/games/chariots/prompt';
import { LEG_PHASES, type Chariots, type Race, type Station } from '@shared/games/chariots/race';
import { isPlayed } from '@shared/games/chariots/sequence';
import { usePlay } from '../../table/match/play';
import ArrangeField from '../../table/racing/ArrangeField.vue';
import ModalDialog from '../../ui/ModalDialog.vue';

const { race } = defineProps<{ race: Race }>();

const { edit } = usePlay<Chariots>();
const stations = ref(
  race.chariots.map(({ id, row, lane, wrecked, swerved, bonusDice, rerolls }): Station => ({
    id,
    row,
    lane,
    wrecked: wrecked > 0,
    swerved,
    bonusDice,
    rerolls,
  })),
);
const leg = ref(race.leg);
const phases = computed(() =>
  LEG_PHASES.filter((phase) => phase === 'bonus' || isPlayed(race, leg.value, phase)),
);
const phase = ref(LEG_PHASES.find((known) => known === race.phase) ?? phases.value[0] ?? 'jockey');
const typed = { stations, leg, phase };
watch(leg, () => (phase.value = phases.value[0] ?? 'jockey'), { flush: 'sync' });
</script>

<template>
  <ModalDialog
    :typed
    title="Set the field by hand"
    :width="980"
    verb="Set the field"
    :submit="() => edit({ type: 'arrange', leg, phase, stations })"
  >
    <ArrangeField
      v-model="stations"
      v-model:leg="leg"
      :race
      :legs="Array.from({ length: homeLeg(race.options) + 1 }, (_, at) => legName(at, race.options))"
      :counts="[
        { field: 'bonusDice', label: 'Bonus dice', most: 99 },
        { field: 'rerolls', label: 'Rerolls', most: 99 },
      ]"
      :ticks="[{ field: 'swerved', label: 'Swerved', words: 'has swerved' }]"
    >
      <select v-model="phase" aria-label="Phase">
        <option v-for="known in phases" :key="known" :value="known">{{ PHASE_NAMES[known] }}</option>
      </select>
    </ArrangeField>
  </ModalDialog>
</template>
