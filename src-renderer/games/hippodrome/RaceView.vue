<script setup lang="ts">
import { Wind, Wrench } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { hippodrome } from '@shared/games/hippodrome';
import { homeLeg, lapOf } from '@shared/games/hippodrome/course';
import { trackPlan } from '@shared/games/hippodrome/picture';
import type { Chariot, Hippodrome } from '@shared/games/hippodrome/race';
import { chariotOf } from '@shared/racing/pack';
import { useMatch } from '../../table/match/match-store';
import { usePlay } from '../../table/match/play';
import RaceFrame from '../../table/racing/RaceFrame.vue';
import RunningOrder from '../../table/racing/RunningOrder.vue';
import ArrangeDialog from './ArrangeDialog.vue';
import { linesFor, pacesFor } from './choices';
import { raceLessons } from './lessons';
import OrderPanel from './OrderPanel.vue';
import RaceBanner from './RaceBanner.vue';
import { STAGING } from './staging';
import WeatherVeil from './WeatherVeil.vue';

const COUNTS = [
  { rule: 'wind', label: 'Wind', icon: Wind, of: ({ wind }: Chariot) => wind },
  { rule: 'damage', label: 'Damage', icon: Wrench, of: ({ damage }: Chariot) => damage },
];

const store = useMatch();
const { state: race, chooser, houseRules, act } = usePlay<Hippodrome>();

const chariot = computed(() => (chooser.value ? chariotOf(race.value, chooser.value) : null));
/** The line that he has picked, which is his own lane until he picks another. */
const lane = ref(1);
const lit = ref<string | null>(null);
watch(chariot, (driver) => ([lane.value, lit.value] = [driver?.lane ?? 1, null]), {
  immediate: true,
  flush: 'sync',
});

const lines = computed(() => (chariot.value ? linesFor(race.value, chariot.value, houseRules.value) : []));
const paces = computed(() =>
  chariot.value ? pacesFor(race.value, chariot.value, lane.value, houseRules.value) : [],
);
const picked = computed(() => lines.value.find((line) => line.lane === lane.value));

function pick(id: string): void {
  lane.value = lines.value.find((line) => line.id === id)?.lane ?? lane.value;
}
</script>

<template>
  <RaceFrame
    :race
    theme="chariots"
    :going="race.track.going"
    :staging="STAGING"
    :teacher="raceLessons"
    :plan="trackPlan(race)"
    :lap="`Lap ${lapOf(race, race.leg)} of ${race.options.laps}`"
    :choices="lines"
    :lit="picked?.id ?? null"
    @mark="pick"
    @hover="lit = $event"
  >
    <template #overlay>
      <WeatherVeil :race />
      <RaceBanner :race />
    </template>
    <template #umpire="{ close }"><ArrangeDialog :race @close="close" /></template>
    <template #choices>
      <OrderPanel v-model:lane="lane" v-model:lit="lit" :chariot :lines :paces @order="act" />
    </template>
    <!-- It would give the result away before the chariots reach the line. -->
    <RunningOrder
      :style="{ visibility: race.phase === 'finish' && store.running ? 'hidden' : undefined }"
      :race
      :rules="hippodrome"
      :legs-left="homeLeg(race) - race.leg + 1"
      :counts="COUNTS"
      :trouble-of="
        ({ wind }) =>
          wind === 0 && race.phase !== 'start' && race.leg < homeLeg(race)
            ? { text: 'blown', rule: 'wind' }
            : null
      "
    />
  </RaceFrame>
</template>
