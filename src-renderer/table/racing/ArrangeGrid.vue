<script setup lang="ts" generic="Station extends Placement">
import { computed, ref, useTemplateRef } from 'vue';
import { chariotOf, running, type Pack, type Square } from '@shared/racing/pack';
import type { Placement } from '@shared/racing/umpire';
import SideBadge from '../../ui/SideBadge.vue';

const { race } = defineProps<{ race: Pack }>();
const stations = defineModel<Station[]>({ required: true });

const FEWEST_ROWS = 10;
const STEPS: Record<string, Square> = {
  ArrowLeft: { row: -1, lane: 0 },
  ArrowRight: { row: 1, lane: 0 },
  ArrowUp: { row: 0, lane: -1 },
  ArrowDown: { row: 0, lane: 1 },
};

const rowsHeld = (running(race).length > 0 ? running(race) : race.chariots).map(({ row }) => row);
const spread = Math.max(...rowsHeld) - Math.min(...rowsHeld) + 1;
const rows = Math.max(FEWEST_ROWS, spread + 4);
const rearRow = Math.min(...rowsHeld) - Math.floor((rows - spread) / 2);

const grid = useTemplateRef('grid');
const dragged = ref<string | null>(null);
const onTrack = computed(() => stations.value.filter(({ wrecked }) => !wrecked));

function within({ row, lane }: Square): Square {
  return {
    row: Math.max(rearRow, Math.min(rearRow + rows - 1, row)),
    lane: Math.max(1, Math.min(race.lanes, lane)),
  };
}

/** Whoever is there takes the mover's old square. */
function place(id: string, wanted: Square): void {
  const to = within(wanted);
  const from = stations.value.find((station) => station.id === id);
  if (!from) return;
  stations.value = stations.value.map((station) => {
    if (station.id === id) return { ...station, ...to };
    const there = !station.wrecked && station.row === to.row && station.lane === to.lane;
    return there ? { ...station, row: from.row, lane: from.lane } : station;
  });
}

function squareUnder({ clientX, clientY }: PointerEvent): Square {
  const { left = 0, top = 0, width = 1, height = 1 } = grid.value?.getBoundingClientRect() ?? {};
  return within({
    row: rearRow + Math.floor(((clientX - left) / width) * rows),
    lane: 1 + Math.floor(((clientY - top) / height) * race.lanes),
  });
}

const over = ref<Square | null>(null);

function pickUp(id: string, event: PointerEvent): void {
  dragged.value = id;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
}

function putDown(): void {
  if (dragged.value && over.value) place(dragged.value, over.value);
  dragged.value = over.value = null;
}

function nudge({ id, row, lane }: Station, event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  place(id, { row: row + step.row, lane: lane + step.lane });
}

function cellOf(station: Station): Record<string, number> {
  const { row, lane } = within(station.id === dragged.value && over.value ? over.value : station);
  return { gridColumn: row - rearRow + 1, gridRow: lane, zIndex: Number(station.id === dragged.value) };
}
</script>

<template>
  <div>
    <div class="row eyebrow edge"><span class="grow">Inside lane</span>Front →</div>
    <div ref="grid" class="grid" :style="{ '--rows': rows, '--lanes': race.lanes }">
      <button
        v-for="station in onTrack"
        :key="station.id"
        type="button"
        :style="cellOf(station)"
        :aria-label="`${chariotOf(race, station.id).name}, lane ${station.lane}, row ${station.row - rearRow + 1}`"
        @pointerdown="pickUp(station.id, $event)"
        @pointermove="over = dragged ? squareUnder($event) : null"
        @pointerup="putDown"
        @keydown="nudge(station, $event)"
      >
        <SideBadge :side="chariotOf(race, station.id)" :size="28" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.edge {
  padding: 6px 8px;
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--wood);
  color: var(--on-wood);
}
.grid {
  display: grid;
  grid-template: repeat(var(--lanes), 35px) / repeat(var(--rows), minmax(0, 1fr));
  background:
    linear-gradient(90deg, #7a5a2640 1px, transparent 1px) 0 0 / calc(100% / var(--rows)) 100%,
    linear-gradient(#7a5a2640 1px, transparent 1px) 0 0 / 100% calc(100% / var(--lanes)),
    #e3c68e;
}
button {
  display: grid;
  place-content: center;
  outline-offset: -2px;
  cursor: grab;
  touch-action: none;
}
</style>
