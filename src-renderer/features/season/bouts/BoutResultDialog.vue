<script setup lang="ts">
import { ref } from 'vue';
import { Refused } from '@shared/core/refusal';
import { HARMS, type Harm } from '@shared/kit/arena/fighters';
import { winnerOf } from '@shared/season/bouts/careers';
import { HARM_NAMES } from '@shared/season/bouts/words';
import { fightersIn } from '@shared/season/running/bout-day';
import { isRun, isUnderWay, type CalendarRace } from '@shared/season/season';
import ChoiceField from '../../../ui/ChoiceField.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import { useSeason } from '../season-store';
import TeamPortrait from './TeamPortrait.vue';

const { race } = defineProps<{ race: CalendarRace }>();

/** No team has this id. */
const DRAW = ' ';

const store = useSeason();
const { games } = store.season;
const teams = fightersIn(store.season, race);
const verdicts = [
  ...teams.map(({ id, name }) => ({ value: id, label: `${name} won` })),
  ...(games?.format === 'league' ? [{ value: DRAW, label: 'A draw' }] : []),
];
const harms = HARMS.filter((harm) => games?.mortal || harm !== 'dead').map((value) => ({
  value,
  label: HARM_NAMES[value],
}));

const winner = ref(isRun(race) ? (winnerOf(race) ?? DRAW) : null);
const set = ref<Record<string, Harm | undefined>>(
  Object.fromEntries(race.results.map(({ team, toll }) => [team, toll?.harm])),
);
const typed = { winner, set };

function hasLost(team: string): boolean {
  return winner.value !== null && winner.value !== DRAW && winner.value !== team;
}

function harmOf(team: string): Harm {
  return set.value[team] ?? (hasLost(team) ? 'down' : 'unhurt');
}

function save(): Promise<void> {
  if (winner.value === null) throw new Refused('no-winner', 'Say who won.');
  const finishes = teams.map(({ id }) => ({ team: id, place: hasLost(id) ? 2 : 1, harm: harmOf(id) }));
  return store.change({ type: 'enterResult', race: race.id, finishes });
}
</script>

<template>
  <ModalDialog :typed :title="race.name" :width="520" :submit="save" verb="Enter the result">
    <SegmentedChoice v-model="winner" label="Who won" :choices="verdicts" />
    <div v-for="team in teams" :key="team.id" class="row">
      <TeamPortrait :team :size="48" />
      <ChoiceField
        class="grow"
        :label="`How ${team.name} came out of it`"
        :value="harmOf(team.id)"
        :choices="harms"
        @change="set[team.id] = $event"
      />
    </div>
    <p v-if="games?.mortal" class="soft small">
      The dice are thrown for the life of a fighter who went down. Afterwards you can correct it either way.
    </p>
    <p v-if="isUnderWay(race)" class="caution">The bout that was begun on screen will be deleted.</p>
  </ModalDialog>
</template>
