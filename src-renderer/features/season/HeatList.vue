<script setup lang="ts">
import { computed } from 'vue';
import { goingThrough, heatLabel, heatsOf, isHeatSettled, startsDue } from '@shared/season/heats';
import { isRun, isUnderWay, teamOf, type CalendarRace, type Placing } from '@shared/season/season';
import SideBadge from '../../ui/SideBadge.vue';
import PlaceMark from './PlaceMark.vue';
import { useRaceActions, type HeatChoice } from './race-actions';
import { useSeason } from './season-store';

/** A race's heats with their results, and the grid of whatever is drawn and has yet to run. */
const { race } = defineProps<{ race: CalendarRace }>();

interface Listed {
  label: string;
  heat: HeatChoice | undefined;
  note: string;
  run: boolean;
  canType: boolean;
  matchId: number | null;
  rows: { team: string; result?: Placing; goesOn?: boolean }[];
}

const store = useSeason();
const races = useRaceActions();

const starts = computed((): Listed[] => {
  const heats = heatsOf(store.season, race);
  const due = isRun(race) ? [] : startsDue(store.season, race);
  const idle = !isUnderWay(race);
  const listed = heats.map((heat, at): Listed => {
    const [run, through] = [isRun(heat), goingThrough(heat)];
    const drawn = due.find((start) => start.heat === at)?.teams ?? heat.entries.map(({ team }) => team);
    return {
      label: heatLabel(heats, at),
      heat: at,
      note: `${heat.through} to go on`,
      run,
      canType: idle && !isHeatSettled(race, at),
      matchId: heat.matchId,
      rows: run
        ? heat.entries.map((result) => ({ team: result.team, result, goesOn: through.includes(result) }))
        : drawn.map((team) => ({ team })),
    };
  });
  const last = due.find(({ heat }) => heat === null);
  if (!last) return listed;
  const rows = last.teams.map((team) => ({ team }));
  const heat = last.label ? 'final' : undefined;
  return [
    ...listed,
    { label: last.label, heat, note: '', run: false, canType: idle && !!heat, matchId: null, rows },
  ];
});
</script>

<template>
  <div class="starts gap-16">
    <section
      v-for="start in starts"
      :key="start.label"
      class="stack gap-4"
      :aria-label="start.label || 'The grid'"
    >
      <div v-if="start.label" class="row">
        <h3>{{ start.label }}</h3>
        <span class="soft small">{{ start.note }}</span>
      </div>
      <ol :class="{ starts: starts.length === 1 }">
        <li
          v-for="({ team, result, goesOn }, at) in start.rows"
          :key="team"
          class="row gap-6"
          :class="{ soft: start.run && !goesOn }"
        >
          <PlaceMark v-if="result" :result />
          <span v-else-if="store.season.grid" class="slot figure soft small">{{
            at === 0 ? 'Pole' : at + 1
          }}</span>
          <SideBadge :side="teamOf(store.season, team)" :size="18" />
          <component :is="goesOn ? 'strong' : 'span'" class="clip">{{
            teamOf(store.season, team).name
          }}</component>
        </li>
      </ol>
      <div v-if="start.label" class="row small gap-16">
        <button
          v-if="start.canType"
          type="button"
          class="link"
          :aria-label="`${start.run ? 'Correct' : 'Type in'} ${start.label}`"
          @click="races.show('result', race, start.heat)"
        >
          {{ start.run ? 'Correct' : 'Type it in' }}
        </button>
        <button
          v-if="start.run && start.matchId !== null"
          type="button"
          class="link"
          @click="races.watch(start)"
        >
          Watch the replay
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.starts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
}
li {
  min-height: 28px;
}
.slot {
  flex: none;
  width: 27px;
  text-align: center;
}
</style>
