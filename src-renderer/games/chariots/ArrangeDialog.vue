<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { homeLeg, legName } from '@shared/games/chariots/course';
import { PHASE_NAMES } from '@shared/games/chariots/prompt';
import { LEG_PHASES, type Chariots, type Race, type Station } from '@shared/games/chariots/race';
import { isPlayed } from '@shared/games/chariots/sequence';
import { usePlay } from '../../table/match/play';
import ModalDialog from '../../ui/ModalDialog.vue';
import SideBadge from '../../ui/SideBadge.vue';
import ArrangeGrid from './ArrangeGrid.vue';

const { race } = defineProps<{ race: Race }>();

const COUNTS = { bonusDice: 'Bonus dice', rerolls: 'Rerolls' };
const TICKS = { swerved: 'has swerved', wrecked: 'is wrecked' };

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
    <div class="row">
      <p class="soft grow">
        Drag the teams to where they stand on your table, or pick one and use the arrow keys.
      </p>
      <label class="row">
        Go on from
        <select v-model="leg" aria-label="Leg">
          <option v-for="number in homeLeg(race.options) + 1" :key="number" :value="number - 1">
            {{ legName(number - 1, race.options) }}
          </option>
        </select>
      </label>
      <select v-model="phase" aria-label="Phase">
        <option v-for="known in phases" :key="known" :value="known">{{ PHASE_NAMES[known] }}</option>
      </select>
    </div>
    <div class="columns">
      <ArrangeGrid v-model="stations" :race />
      <table class="table compact">
        <thead>
          <tr>
            <th>Team</th>
            <th>Bonus dice</th>
            <th>Rerolls</th>
            <th>Swerved</th>
            <th>Wrecked</th>
          </tr>
        </thead>
        <tbody>
          <template v-for="(chariot, index) in race.chariots" :key="chariot.id">
            <tr v-if="stations[index]">
              <th scope="row">
                <span class="row name"
                  ><SideBadge :side="chariot" /><span class="clip">{{ chariot.name }}</span></span
                >
              </th>
              <td v-for="(words, field) in COUNTS" :key="field">
                <input
                  v-model.number="stations[index][field]"
                  type="number"
                  min="0"
                  max="99"
                  :aria-label="`${words} of ${chariot.name}`"
                />
              </td>
              <td v-for="(words, field) in TICKS" :key="field">
                <input
                  v-model="stations[index][field]"
                  type="checkbox"
                  :aria-label="`${chariot.name} ${words}`"
                />
              </td>
            </tr>
          </template>
        </tbody>
      </table>
    </div>
  </ModalDialog>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 1fr) auto;
}
.name {
  max-width: 120px;
  font-weight: 600;
}
input[type='number'] {
  width: 62px;
  min-height: 28px;
}
</style>
