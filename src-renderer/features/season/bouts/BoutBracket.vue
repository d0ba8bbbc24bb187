<script setup lang="ts">
import { computed } from 'vue';
import { stageName } from '@shared/season/bouts/draw';
import type { CalendarRace } from '@shared/season/season';
import { useSeason } from '../season-store';
import BoutBox from './BoutBox.vue';

const store = useSeason();
const rounds = computed(() => (store.season.races.at(-1)?.tie?.round ?? 0) + 1);

/** Each bout spans the rows of the two that feed it. */
function placed(
  race: CalendarRace | undefined,
  row: number,
): { race: CalendarRace; round: number; row: number }[] {
  if (!race?.tie) return [];
  const { round, corners } = race.tie;
  const feeders = corners.flatMap(({ from }, end) =>
    placed(
      store.season.races.find(({ id }) => id === from),
      row + end * 2 ** (round - 1),
    ),
  );
  return [...feeders, { race, round, row }];
}
const bouts = computed(() => placed(store.season.races.at(-1), 2));
</script>

<template>
  <section
    class="card bracket"
    aria-label="The bracket"
    :style="{ gridTemplateColumns: `repeat(${rounds}, minmax(0, 1fr))` }"
  >
    <span v-for="round in rounds" :key="round" class="eyebrow" :style="{ gridArea: `1 / ${round}` }">{{
      stageName(rounds - round)
    }}</span>
    <div
      v-for="{ race, round, row } in bouts"
      :key="race.id"
      class="slot"
      :class="{ upper: race.tie?.corners[0]?.from, lower: race.tie?.corners[1]?.from }"
      :style="{ gridColumn: round + 1, gridRow: `${row} / span ${2 ** round}` }"
    >
      <BoutBox :race />
    </div>
  </section>
</template>

<style scoped>
.bracket {
  display: grid;
  grid-template-rows: auto;
  grid-auto-rows: 62px;
  column-gap: 28px;
  padding-block: 12px;
}
.slot {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
}
.upper,
.lower {
  margin-left: -14px;
  padding-left: 14px;
  background: linear-gradient(var(--line-strong) 0 0) left / 14px 2px no-repeat;
}
.upper::before,
.lower::after {
  position: absolute;
  left: -14px;
  width: 15px;
  height: 25%;
  border: solid var(--line-strong);
  content: '';
}
.upper::before {
  top: 25%;
  border-width: 2px 2px 0 0;
  border-top-right-radius: 8px;
}
.lower::after {
  bottom: 25%;
  border-width: 0 2px 2px 0;
  border-bottom-right-radius: 8px;
}
</style>
