<script setup lang="ts">
import { ref } from 'vue';
import { homeLeg, legName } from '@shared/games/hippodrome/course';
import { MOST_DAMAGE, type Hippodrome, type Race, type Station } from '@shared/games/hippodrome/race';
import { usePlay } from '../../table/match/play';
import ArrangeField from '../../table/racing/ArrangeField.vue';
import ModalDialog from '../../ui/ModalDialog.vue';

const { race } = defineProps<{ race: Race }>();

const { edit } = usePlay<Hippodrome>();
const stations = ref(
  race.chariots.map(({ id, row, lane, wrecked, wind, damage }): Station => ({
    id,
    row,
    lane,
    wrecked: wrecked > 0,
    wind,
    damage,
  })),
);
const leg = ref(race.leg);
const typed = { stations, leg };
</script>

<template>
  <ModalDialog
    :typed
    title="Set the field by hand"
    :width="980"
    verb="Set the field"
    :submit="() => edit({ type: 'arrange', leg, stations })"
  >
    <ArrangeField
      v-model="stations"
      v-model:leg="leg"
      :race
      :legs="Array.from({ length: homeLeg(race) + 1 }, (_, at) => legName(race, at))"
      :counts="[
        { field: 'wind', label: 'Wind', most: 99 },
        { field: 'damage', label: 'Damage', most: MOST_DAMAGE },
      ]"
    />
  </ModalDialog>
</template>
