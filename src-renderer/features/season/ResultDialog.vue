<script setup lang="ts">
import { Equal, Flame, GripVertical } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { heatLabel, heatsOf } from '@shared/season/heats';
import { asPoints, meritsOf, scaleOf } from '@shared/season/scoring';
import { isRun, isUnderWay, MOST_PLACE, WRECK, type CalendarRace } from '@shared/season/season';
import { signedDenarii } from '@shared/season/standings';
import ModalDialog from '../../ui/ModalDialog.vue';
import SideBadge from '../../ui/SideBadge.vue';
import {
  FINISHED,
  finishersOf,
  finishersOfHeat,
  finishesOf,
  gapsIn,
  placesOf,
  UNRECORDED,
  withPlace,
  withStatus,
  type Finisher,
} from './finishing-order';
import PlaceMark from './PlaceMark.vue';
import type { HeatChoice } from './race-actions';
import { useSeason } from './season-store';

const { race, heat } = defineProps<{ race: CalendarRace; heat?: HeatChoice }>();

const store = useSeason();
const list = useTemplateRef('list');
const heats = heatsOf(store.season, race);
/** Undefined for a final or a whole race, which are what score. */
const ofHeat = typeof heat === 'number' ? heats[heat] : undefined;
const label = heat === undefined ? '' : `, ${heat === 'final' ? 'Final' : heatLabel(heats, heat)}`;
const rows = ref(
  heat === undefined ? finishersOf(store.season, race) : finishersOfHeat(store.season, race, heat),
);
const gaps = ref(gapsIn((ofHeat?.entries ?? race.results).map(({ place }) => place)));
const hasBonuses = ref(!ofHeat && Boolean(race.bonusOnOffer ?? rows.value.some(({ bonus }) => bonus)));
const typed = { rows, gaps, hasBonuses };
const dragged = ref<string | null>(null);

/** A wreck has a button of its own. */
const statuses = [
  ...new Set([FINISHED, 'DNF', 'DNS', 'DSQ', ...rows.value.map(({ status }) => status), UNRECORDED]),
].filter((status) => status !== WRECK);
const places = computed(() => placesOf(rows.value, gaps.value));
const prizes = computed(() => {
  const results = rows.value.map(({ bonus }, at) => ({ place: places.value[at] ?? null, bonus: bonus || 0 }));
  return ofHeat ? [] : meritsOf(scaleOf(store.season), race, results).map((it) => asPoints(store.season, it));
});
const goingOn = computed(() =>
  rows.value.filter(({ status }) => status === FINISHED).slice(0, ofHeat?.through ?? 0),
);

function move(id: string | null, to: number): void {
  const row = rows.value.find(({ team }) => team.id === id);
  const index = Math.max(0, Math.min(rows.value.length - 1, to));
  if (row && rows.value[index] !== row)
    rows.value = rows.value.filter((other) => other !== row).toSpliced(index, 0, row);
}

function typePlace(row: Finisher, index: number, { target }: Event): void {
  const field = target as HTMLInputElement;
  const place = field.valueAsNumber;
  if (Number.isInteger(place) && place >= 1 && place <= MOST_PLACE)
    ({ rows: rows.value, gaps: gaps.value } = withPlace(rows.value, gaps.value, row, place));
  else field.value = String(places.value[index] ?? '');
}

function pickUp({ team }: Finisher, event: PointerEvent): void {
  dragged.value = team.id;
  // The list holds the pointer, since a row loses it as soon as it changes place.
  list.value?.setPointerCapture(event.pointerId);
}

function drag({ clientY }: PointerEvent): void {
  const { top = 0, height = 1 } = list.value?.getBoundingClientRect() ?? {};
  move(dragged.value, Math.floor(((clientY - top) / height) * rows.value.length));
}

/** The row may move, and the keyboard goes with it. */
async function setStatus(row: Finisher, status: string, { target }: Event): Promise<void> {
  rows.value = withStatus(rows.value, row, status);
  await nextTick();
  (target as HTMLElement).closest<HTMLElement>('button, select')?.focus();
}

function toggleWreck(row: Finisher, event: Event): void {
  void setStatus(row, row.status === WRECK ? FINISHED : WRECK, event);
}

async function press(row: Finisher, index: number, event: KeyboardEvent): Promise<void> {
  const grip = event.currentTarget as HTMLElement;
  const { key } = event;
  if (key === 'ArrowUp' || key === 'ArrowDown') move(row.team.id, index + (key === 'ArrowUp' ? -1 : 1));
  else if (/^[1-9]$/.test(key)) move(row.team.id, Number(key) - 1);
  else if (key.toLowerCase() === 'w') toggleWreck(row, event);
  else if (key === '=') row.level = !row.level;
  else return;
  event.preventDefault();
  await nextTick();
  grip.focus();
}

function keepOnlyWinner(): void {
  const best = places.value.find((place) => place !== null);
  rows.value = rows.value.map((row, index) => ({
    ...row,
    status: places.value[index] === best ? FINISHED : UNRECORDED,
  }));
  gaps.value = [];
}
</script>

<template>
  <ModalDialog
    :typed
    :title="`${race.name}${label}: ${isRun(ofHeat ?? race) ? 'correct the result' : 'the result'}`"
    :width="hasBonuses ? 780 : 700"
    verb="Record the result"
    :submit="
      () => store.change({ type: 'enterResult', race: race.id, heat, finishes: finishesOf(rows, gaps) })
    "
  >
    <p class="soft">
      Drag the teams into their finishing order, or type their places, which may have gaps. By keyboard:
      <kbd>↑</kbd> <kbd>↓</kbd> move, <kbd>W</kbd> wrecks, <kbd>=</kbd> ties.
    </p>
    <p v-if="isUnderWay(race)" class="problem">
      This race is under way on screen.
      {{ race.heats ? 'Finish that first.' : 'Recording a result abandons that.' }}
    </p>
    <ol ref="list" class="stack gap-4" @pointermove="drag" @lostpointercapture="dragged = null">
      <li
        v-for="(row, index) in rows"
        :key="row.team.id"
        class="row"
        :class="{ dragged: dragged === row.team.id, unrecorded: row.status === UNRECORDED }"
      >
        <button
          type="button"
          class="row grow grip"
          :aria-label="`Move ${row.team.name}`"
          @pointerdown="pickUp(row, $event)"
          @keydown="press(row, index, $event)"
        >
          <GripVertical :size="17" class="soft" />
          <PlaceMark
            :result="
              row.status === UNRECORDED
                ? undefined
                : { place: places[index] ?? null, remark: row.status === FINISHED ? null : row.status }
            "
          />
          <SideBadge :side="row.team" :size="26" />
          <strong class="grow clip">{{ row.team.name }}</strong>
          <span v-if="prizes[index]" class="figure soft">{{ signedDenarii(prizes[index] ?? 0) }}</span>
          <span v-if="goingOn.includes(row)" class="chip good">goes on</span>
        </button>
        <input
          type="number"
          class="place"
          min="1"
          :value="places[index]"
          :aria-label="`Place of ${row.team.name}`"
          @change="typePlace(row, index, $event)"
        />
        <input
          v-if="hasBonuses"
          v-model.number="row.bonus"
          type="number"
          step="any"
          class="place bonus"
          placeholder="Bonus"
          :disabled="row.status === UNRECORDED"
          :aria-label="`Bonus for ${row.team.name}`"
        />
        <AppButton
          small
          class="toggle gap-4"
          :icon="Equal"
          :aria-label="`${row.team.name} level with the team above`"
          :aria-pressed="row.level && row.status === FINISHED"
          :disabled="row.status !== FINISHED || places.findIndex((place) => place !== null) === index"
          @click="row.level = !row.level"
        >
          Dead heat
        </AppButton>
        <AppButton
          small
          class="toggle gap-4"
          :icon="Flame"
          :aria-label="`${row.team.name} wrecked`"
          :aria-pressed="row.status === WRECK"
          @click="toggleWreck(row, $event)"
        >
          Wreck
        </AppButton>
        <select
          v-if="row.status === WRECK && store.season.storyline"
          v-model="row.wreckedBy"
          class="small"
          :aria-label="`Who wrecked ${row.team.name}`"
        >
          <option :value="undefined">By nobody</option>
          <option v-for="{ team } in rows.filter((other) => other !== row)" :key="team.id" :value="team.id">
            By {{ team.name }}
          </option>
        </select>
        <select
          v-else
          :value="row.status"
          class="small"
          :class="{ idle: row.status === WRECK }"
          :aria-label="`How ${row.team.name} ended`"
          @change="setStatus(row, ($event.target as HTMLSelectElement).value, $event)"
        >
          <option v-for="status in statuses" :key="status">{{ status }}</option>
        </select>
      </li>
    </ol>
    <template #actions>
      <span class="row grow gap-16">
        <button v-if="!ofHeat" type="button" class="link" @click="keepOnlyWinner">
          I only know the winner
        </button>
        <button v-if="!ofHeat && !hasBonuses" type="button" class="link" @click="hasBonuses = true">
          Add bonus points
        </button>
      </span>
    </template>
  </ModalDialog>
</template>

<style scoped>
li {
  gap: 6px;
  padding: 0 6px 0 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
}
.dragged {
  border-color: var(--gold-bright);
  background: var(--gold-wash);
  box-shadow: var(--shadow);
}
.unrecorded strong {
  color: var(--ink-soft);
  font-weight: 400;
}
.grip {
  height: 40px;
  padding-right: 6px;
  outline-offset: -2px;
  cursor: grab;
  touch-action: none;
  user-select: none;
}
.button.toggle[aria-pressed='true']:not(:disabled) {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}
input.place {
  width: 58px;
  min-height: 28px;
  padding: 0 2px 0 8px;
}
input.bonus {
  width: 78px;
}
.idle {
  visibility: hidden;
}
select {
  flex: none;
  width: 112px;
  min-height: 28px;
  padding: 0 4px;
}
</style>
