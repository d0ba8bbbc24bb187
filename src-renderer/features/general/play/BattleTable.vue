<script setup lang="ts">
import { computed, ref, type CSSProperties } from 'vue';
import { columnOf, rowOf, zoneAt, zonesOf, type Zone } from '@shared/general/ground';
import { LIVERIES } from '@shared/general/shown/figures';
import { planShapes, standsOf, troopShapes, type Stand } from '@shared/general/shown/picture';
import { TABLE_BOUNDS } from '@shared/general/shown/table';
import { placedAt } from '../placing';
import ZoneTable from '../ZoneTable.vue';
import { useGeneral } from './battle-store';

/** The troops in their zones, to tap and to drag. Once the battle is over it shows his plan instead. */
const store = useGeneral();
const revelation = computed(() => store.opened.revelation);
const shown = computed(() => revelation.value?.start ?? store.view);
/** Those whose orders are being read. */
const ordered = computed(() =>
  store.selected
    ? [store.selected]
    : (store.pages[store.page] ?? []).flatMap((line) => ('units' in line ? line.units : [])),
);
const shapes = computed(() =>
  revelation.value
    ? [...troopShapes(shown.value, []), ...planShapes(revelation.value)]
    : troopShapes(shown.value, ordered.value),
);
/** In a fixed order, so that one which is moved by keyboard keeps the focus. */
const stands = computed(() =>
  standsOf(shown.value).sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })),
);

/** In inches. On a narrower stand, its strength would cover its name. */
const ROOMY = 3.5;
/** A press that travels fewer pixels than this is a tap. */
const TAP = 8;
const drag = ref<{ id: string; x: number; y: number; dx: number; dy: number; over: Zone | null } | null>(
  null,
);
let wasDragged = false;

function press({ id }: Stand, event: PointerEvent): void {
  if (event.button !== 0) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  drag.value = { id, x: event.clientX, y: event.clientY, dx: 0, dy: 0, over: null };
  wasDragged = false;
}

function move({ clientX, clientY }: PointerEvent): void {
  if (!drag.value) return;
  const [dx, dy] = [clientX - drag.value.x, clientY - drag.value.y];
  wasDragged ||= Math.hypot(dx, dy) > TAP;
  if (!wasDragged) return;
  const over = document.elementsFromPoint(clientX, clientY).find((it) => it.hasAttribute('data-zone'));
  drag.value = { ...drag.value, dx, dy, over: over?.getAttribute('data-zone') ?? null };
}

async function release(stand: Stand): Promise<void> {
  const zone = drag.value?.over;
  try {
    if (zone && zone !== stand.zone) await store.act({ type: 'mark', unit: stand.id, zone });
  } finally {
    if (drag.value?.id === stand.id) drag.value = null;
  }
}

function tap({ id }: Stand, { detail }: MouseEvent): void {
  if (!wasDragged || detail === 0) store.selected = id;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Arrows move the unit that has the keyboard, and a digit marks so many losses. */
function key({ id, zone, unit }: Stand, event: KeyboardEvent): Promise<void> | undefined {
  const [across, up] = ARROWS[event.key] ?? [];
  const to =
    across === undefined || up === undefined ? '' : zoneAt(columnOf(zone) + across, rowOf(zone) + up);
  const lost = unit && /^[1-9]$/.test(event.key) ? Math.min(Number(event.key), unit.strength) : 0;
  if (event.repeat || (lost === 0 && !zonesOf(store.view.ground).includes(to))) return undefined;
  event.preventDefault();
  return store.act({ type: 'mark', unit: id, ...(lost > 0 ? { lost } : { zone: to }) });
}

function styleOf({ id, name, army, room }: Stand): CSSProperties {
  const size = Math.min(room.width / (0.58 * Math.min(16, Math.max(9, name.length))), room.height / 4, 1);
  return {
    ...placedAt(room),
    '--colour': LIVERIES[army].colour,
    fontSize: `max(10px, ${(100 * size) / TABLE_BOUNDS.width}cqw)`,
    translate: drag.value?.id === id ? `${drag.value.dx}px ${drag.value.dy}px` : undefined,
  };
}

function labelOf({ name, army, zone, unit }: Stand): string {
  return `${army === 'mine' ? 'Your' : 'His'} ${name} at ${zone}${unit ? `, ${unit.strength} of ${unit.fullStrength}` : ''}`;
}
</script>

<template>
  <ZoneTable
    :ground="shown.ground"
    :objective="shown.objective"
    :shapes
    :lit="drag?.over"
    @click="store.selected = null"
  >
    <button
      v-for="stand in stands"
      :key="stand.id"
      type="button"
      class="stand"
      :class="{
        dragged: drag?.id === stand.id && drag.over,
        ordered: !revelation && ordered.includes(stand.id),
      }"
      :style="styleOf(stand)"
      :aria-label="labelOf(stand)"
      :title="stand.name"
      :disabled="revelation !== null"
      @pointerdown="press(stand, $event)"
      @pointermove="move"
      @pointerup="release(stand)"
      @pointercancel="drag = null"
      @click.stop="tap(stand, $event)"
      @keydown="key(stand, $event)"
    >
      <span class="plate">{{ stand.name }}</span>
      <strong v-if="stand.unit && stand.unit.fullStrength > 1 && stand.room.width > ROOMY" class="figure">{{
        stand.unit.strength
      }}</strong>
    </button>
  </ZoneTable>
</template>

<style scoped>
.stand {
  position: absolute;
  display: flex;
  align-items: end;
  justify-content: center;
  padding-bottom: 0.15em;
  border-radius: var(--radius);
  cursor: grab;
  touch-action: none;
}
.stand:disabled {
  opacity: 1;
}
.stand:hover:not(:disabled),
.dragged {
  background: #fff6dc38;
}
.dragged {
  z-index: 2;
  cursor: grabbing;
}
.plate {
  display: -webkit-box;
  max-width: 98%;
  padding: 0.1em 0.3em;
  overflow: hidden;
  border-radius: 0.3em;
  background: color-mix(in srgb, var(--colour) 55%, black);
  color: #fff6dc;
  font-weight: 600;
  line-height: 1.1;
  text-align: center;
  text-overflow: ellipsis;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.ordered .plate {
  box-shadow: 0 0 0 2px var(--gold-bright);
}
strong {
  position: absolute;
  top: 0;
  right: 2%;
  min-width: 1.5em;
  padding: 0 0.25em;
  border: 2px solid var(--colour);
  border-radius: 1em;
  background: #fff6dc;
  color: #241a12;
  font-size: max(12px, 1.9cqw);
  line-height: 1.2;
  text-align: center;
}
</style>
