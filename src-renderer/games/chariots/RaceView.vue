<script setup lang="ts">
import { Dice5, RotateCw } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { chariots } from '@shared/games/chariots';
import { homeLeg, lapOf, lapProgress } from '@shared/games/chariots/course';
import type { Chariot, Chariots } from '@shared/games/chariots/race';
import { circusPlan } from '@shared/scene/circus';
import { usePlay } from '../../table/match/play';
import RaceFrame from '../../table/racing/RaceFrame.vue';
import RunningOrder from '../../table/racing/RunningOrder.vue';
import ArrangeDialog from './ArrangeDialog.vue';
import { choicesFor } from './choices';
import DriverChoices from './DriverChoices.vue';
import { raceLesson } from './lessons';
import { STAGING } from './staging';

const COUNTS = [
  { rule: 'bonus', label: 'Bonus dice', icon: Dice5, of: ({ bonusDice }: Chariot) => bonusDice },
  { rule: 'rerolls', label: 'Rerolls', icon: RotateCw, of: ({ rerolls }: Chariot) => rerolls },
];

const { state: race, chooser, houseRules, act } = usePlay<Chariots>();

const lit = ref<string | null>(null);
const choices = computed(() =>
  chooser.value ? choicesFor(race.value, chooser.value, houseRules.value) : [],
);
const plan = computed(() => {
  const { phase, leg, options } = race.value;
  return circusPlan({
    theme: options.theme,
    progress: phase === 'start' ? 0 : phase === 'over' ? 0.25 : lapProgress(leg),
  });
});

function choose(id: string): void {
  const choice = choices.value.find((offered) => offered.id === id);
  if (choice) void act(choice.action);
}

watch(choices, () => (lit.value = null));
</script>

<template>
  <RaceFrame
    :race
    :theme="race.options.theme"
    :staging="STAGING"
    :teacher="raceLesson"
    :plan
    :lap="`Lap ${lapOf(race.leg, race.options)} of ${race.options.laps}`"
    :choices
    :lit
    @mark="choose"
    @hover="lit = $event"
  >
    <template #umpire="{ close }"><ArrangeDialog :race @close="close" /></template>
    <template #choices><DriverChoices v-model:lit="lit" :race :choices @choose="choose" /></template>
    <RunningOrder
      :race
      :rules="chariots"
      :legs-left="homeLeg(race.options) - race.leg + 1"
      :counts="COUNTS"
      :trouble-of="({ swerved }) => (swerved ? { text: 'swerved', rule: 'mishap' } : null)"
    />
  </RaceFrame>
</template>
