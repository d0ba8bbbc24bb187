<script setup lang="ts">
import { Eraser, History, NotebookPen, Pencil, PencilLine, Skull, Swords } from '@lucide/vue';
import { computed } from 'vue';
import { winnerOf } from '@shared/season/bouts/careers';
import { boutInWords } from '@shared/season/bouts/words';
import { isRun, isUnderWay, teamOf, type CalendarRace } from '@shared/season/season';
import ActionMenu, { type MenuAction } from '../../../ui/ActionMenu.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import { useRaceActions } from '../race-actions';
import { useSeason } from '../season-store';

/** One bout of the draw, with all that can be done to it. */
const { race } = defineProps<{ race: CalendarRace }>();
const [store, races] = [useSeason(), useRaceActions()];

const corners = computed(() =>
  (race.tie?.corners ?? []).map(({ team, from }) => {
    const result = race.results.find((row) => row.team === team);
    return {
      team: team === null ? null : teamOf(store.season, team),
      awaited: store.season.races.find(({ id }) => id === from)?.name,
      mark: !result
        ? ''
        : result.place !== 1
          ? 'lost'
          : winnerOf(race) === null
            ? 'drew'
            : race.source === 'walkover'
              ? 'walkover'
              : 'won',
      dead: result?.toll?.harm === 'dead',
    };
  }),
);

const actions = computed((): (MenuAction | false)[] => {
  const open = corners.value.every(({ team }) => team) && race.source !== 'walkover';
  return [
    race === store.next && {
      label: isUnderWay(race) ? 'Resume' : 'Fight it on screen',
      icon: Swords,
      run: () => races.drive(race),
    },
    isRun(race) &&
      race.matchId !== null && { label: 'Watch the replay', icon: History, run: () => races.watch(race) },
    open && {
      label: isRun(race) ? 'Correct the result…' : 'Type in a result…',
      icon: PencilLine,
      run: () => races.show('result', race),
    },
    { label: 'Name, purse and rules…', icon: Pencil, run: () => races.show('terms', race) },
    { label: 'Date, notes and photographs…', icon: NotebookPen, run: () => races.show('story', race) },
    open &&
      (isRun(race) || isUnderWay(race)) && {
        label: isRun(race) ? 'Remove the result…' : 'Abandon it…',
        icon: Eraser,
        run: () => races.clear(race),
      },
  ];
});
</script>

<template>
  <div
    class="bout"
    :class="{ next: race === store.next }"
    role="group"
    :aria-label="race.name"
    :title="isRun(race) ? boutInWords(store.season, race) : race.name"
  >
    <div class="grow">
      <div
        v-for="({ team, awaited, mark, dead }, end) in corners"
        :key="end"
        class="row corner"
        :class="mark"
      >
        <SideBadge v-if="team" :side="team" :size="18" />
        <span class="grow clip" :class="{ 'soft small': !team }">{{
          team?.name ?? `Winner of ${awaited}`
        }}</span>
        <Skull v-if="dead" :size="14" role="img" aria-hidden="false" aria-label="died" />
        <span v-if="mark && mark !== 'lost'" class="soft small">{{ mark }}</span>
      </div>
    </div>
    <ActionMenu :label="`More for ${race.name}`" :actions />
  </div>
</template>

<style scoped>
.bout {
  display: flex;
  align-items: center;
  padding: 2px 0 2px 8px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
}
.next {
  background: var(--gold-wash);
  box-shadow: 0 0 0 2px var(--gold-bright);
}
.corner {
  gap: 6px;
  height: 24px;
}
.won > .clip,
.walkover > .clip {
  font-weight: 700;
}
.lost {
  color: var(--ink-soft);
}
</style>
