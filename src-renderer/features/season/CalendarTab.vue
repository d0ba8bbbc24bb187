<script setup lang="ts">
import {
  ArrowDown,
  ArrowUp,
  Eraser,
  ListOrdered,
  NotebookPen,
  Pencil,
  PencilLine,
  Plus,
  Trash2,
} from '@lucide/vue';
import { computed, ref } from 'vue';
import { counted } from '@shared/core/words';
import {
  currentRound,
  hasBegun,
  isRun,
  isUnderWay,
  racePart,
  teamOf,
  type CalendarRace,
} from '@shared/season/season';
import ActionMenu, { type MenuAction } from '../../ui/ActionMenu.vue';
import { dayInWords } from '../../ui/dates';
import SideBadge from '../../ui/SideBadge.vue';
import { useRaceActions } from './race-actions';
import { purseInWords, rulesInWords, sourceInWords } from './race-words';
import { useSeason } from './season-store';

const PAGE = 50;

const store = useSeason();
const races = useRaceActions();
const page = ref(Math.floor(Math.max(0, currentRound(store.season) - 1) / PAGE));
const pages = computed(() => Math.max(1, Math.ceil(store.season.races.length / PAGE)));

const rows = computed(() => {
  const from = Math.min(page.value, pages.value - 1) * PAGE;
  return store.season.races.slice(from, from + PAGE).map((race, index) => ({
    race,
    position: from + index,
    story: store.stored?.stories[racePart(race.id)],
    winners: race.results.filter(({ place }) => place === 1).map(({ team }) => teamOf(store.season, team)),
  }));
});

function actionsFor(race: CalendarRace, position: number): (MenuAction | false)[] {
  const isFree = (other: CalendarRace | undefined): boolean => other !== undefined && !hasBegun(other);
  const shift = (by: 1 | -1, label: string): MenuAction | false =>
    isFree(race) &&
    isFree(store.season.races[position + by]) && {
      label,
      icon: by > 0 ? ArrowDown : ArrowUp,
      run: () => store.change({ type: 'moveRace', race: race.id, by }),
    };
  return [
    {
      label: isRun(race) ? 'Correct the result…' : 'Type in a result…',
      icon: PencilLine,
      run: () => races.show('result', race),
    },
    race.heats !== undefined && {
      label: 'The heats…',
      icon: ListOrdered,
      run: () => races.show('heats', race),
    },
    { label: 'Date, notes and photographs…', icon: NotebookPen, run: () => races.show('story', race) },
    shift(-1, 'Run it earlier'),
    shift(1, 'Run it later'),
    !isFree(race) && {
      label: isRun(race) ? 'Remove the result…' : 'Abandon the race…',
      icon: Eraser,
      run: () => races.clear(race),
    },
    {
      label: 'Remove from the calendar',
      icon: Trash2,
      run: () => races.remove(race),
    },
  ];
}

async function addRace(): Promise<void> {
  await store.change({ type: 'addRace' });
  page.value = pages.value - 1;
}
</script>

<template>
  <section class="card stack calendar">
    <table class="table">
      <thead>
        <tr>
          <th colspan="2">Race</th>
          <th>Date</th>
          <th>Rules</th>
          <th>{{ store.season.lowPoint && !store.season.stable ? '' : 'Purse' }}</th>
          <th colspan="2">Winner</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ race, position, story, winners } in rows"
          :key="race.id"
          :class="{ next: race === store.next }"
        >
          <td class="soft number position">{{ position + 1 }}</td>
          <th scope="row" class="name">{{ race.name }}</th>
          <td>
            <button
              type="button"
              class="row small"
              :class="story?.date ? '' : 'link'"
              :aria-label="`Date and notes of ${race.name}`"
              @click="races.show('story', race)"
            >
              {{ story?.date ? dayInWords(story.date) : 'Add'
              }}<NotebookPen v-if="story?.written" :size="14" />
            </button>
          </td>
          <td class="soft small">
            {{
              [
                ...rulesInWords(store.season, race),
                ...(race.absent.length > 0 && !isRun(race)
                  ? [`${counted(race.absent.length, 'team')} sitting out`]
                  : []),
              ].join(', ')
            }}
          </td>
          <td class="soft small">
            {{ store.season.lowPoint && !store.season.stable ? '' : purseInWords(race) }}
          </td>
          <td>
            <span v-if="race.source" class="row wrap">
              <span v-for="team in winners" :key="team.id" class="row"
                ><SideBadge :side="team" :size="20" /><strong>{{ team.name }}</strong></span
              >
              <span v-if="winners.length === 0">Nobody</span>
              <span class="soft small">{{ sourceInWords(race) }}</span>
            </span>
            <span v-else-if="hasBegun(race)" class="chip gold">under way</span>
          </td>
          <td>
            <span class="row buttons">
              <AppButton v-if="isRun(race) && race.matchId !== null" small @click="races.watch(race)">
                Replay
              </AppButton>
              <AppButton v-else-if="race === store.next" primary small data-once @click="races.drive(race)">
                {{ isUnderWay(race) ? 'Resume' : 'Race' }}
              </AppButton>
              <IconButton :icon="Pencil" :label="`Edit ${race.name}`" @click="races.show('terms', race)" />
              <ActionMenu :label="`More for ${race.name}`" :actions="actionsFor(race, position)" />
            </span>
          </td>
        </tr>
      </tbody>
    </table>
    <div class="row">
      <AppButton :icon="Plus" data-once @click="addRace">Add a race</AppButton>
      <span class="grow" />
      <select v-if="pages > 1" v-model="page" aria-label="Races shown">
        <option v-for="number in pages" :key="number" :value="number - 1">
          Races {{ (number - 1) * PAGE + 1 }} to {{ Math.min(store.season.races.length, number * PAGE) }}
        </option>
      </select>
    </div>
  </section>
</template>

<style scoped>
.calendar {
  padding-top: 6px;
}
.position {
  width: 30px;
}
.table .name {
  font: 650 15px var(--font-display);
  overflow-wrap: anywhere;
}
.next {
  background: color-mix(in srgb, var(--gold-wash) 45%, transparent);
}
.buttons {
  justify-content: flex-end;
  gap: 2px;
}
</style>
