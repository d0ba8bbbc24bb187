<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { watchDebounced } from '@vueuse/core';
import { isSameJson } from '@shared/core/same-json';
import { piecesOn } from '@shared/sandbox/deployed-armies';
import { BOTH, type Part } from '@shared/sandbox/draft';
import { handlesOf, outlineOf, type Handle } from '@shared/sandbox/handles';
import { clamp, distance, type Point } from '@shared/space/pose';
import type { Battlefield, PointerListeners } from '../../stage/battlefield';
import { EditorOverlay } from '../../stage/editor/overlay';
import TableSurface from '../../table/battle/TableSurface.vue';
import { useArranging } from './arranging';
import { useDrawing } from './drawing';
import DrawingBar from './DrawingBar.vue';
import { useScenarioEditor } from './editor';
import type { DragGesture, TablePointer } from './gestures';
import { useEditorKeys } from './keys';
import { marksOn } from './marks';

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLOP = 4;
const PIN_REACH = 12;
/** The ground takes a while to draw, so it waits for a pause in a run of key presses. */
const REPLACE_TERRAIN_MS = 70;
const REVEAL_MS = 250;

const editor = useScenarioEditor();
const { setup, chosen, selection, tool, faults, sought, armoury } = editor;
const arranging = useArranging(editor);
const drawing = useDrawing(editor);
const { shown, dragging } = arranging;

const surface = useTemplateRef('surface');
const stage = shallowRef<{ board: Battlefield; overlay: EditorOverlay } | null>(null);
const hovered = shallowRef<Part | null>(null);
const pointer = shallowRef<TablePointer | null>(null);
const cursor = ref('');
/** Whether each of the last two presses drew: a double click that ends a line must not also take a point from it. */
let drew: [boolean, boolean] = [false, false];
let press: { gesture: DragGesture; from: Point; dragged: boolean } | null = null;

const size = computed(() => `${setup.value.table.width} by ${setup.value.table.depth}`);
const terrain = computed(() =>
  JSON.stringify(setup.value.table.terrain.map(({ kind, outline }) => [kind, outline])),
);
const pins = computed(() => {
  const { width, depth } = setup.value.table;
  return (dragging.value ? [] : faults.value).flatMap(({ at, advice, message }) =>
    at ? { at: { x: clamp(at.x, 0, width), y: clamp(at.y, 0, depth) }, advice, message } : [],
  );
});
const pointed = computed(() =>
  pins.value.filter(
    ({ at }) => pointer.value && distance(at, pointer.value.at) * pointer.value.zoom <= PIN_REACH,
  ),
);
const pieces = computed(() => piecesOn(armoury, shown.value.setup, shown.value.parade));
const marks = computed(() =>
  marksOn(
    dragging.value && chosen.value?.kind === 'feature' ? editor.scene.value : shown.value,
    selection.value,
  ),
);

/** The editor takes its presses before the battlefield sees them, so only those on bare ground get this far. */
const intents: Omit<PointerListeners, 'onView'> = {
  onClick: (_, adding) => adding || editor.choose(null),
  onGrab: () => false,
  onHover() {},
  onDoubleClick() {},
  onBox: editor.chooseUnits,
  onDrag() {},
  onDrop() {},
};

function touchOf({ clientX, clientY, shiftKey }: MouseEvent): TablePointer | null {
  const board = stage.value?.board;
  if (!board) return null;
  const { left, top } = board.stage.surface.getBoundingClientRect();
  return {
    at: board.camera.toTable({ x: clientX - left, y: clientY - top }),
    zoom: board.camera.zoom,
    fine: shiftKey,
  };
}

function down(event: PointerEvent): void {
  const touch = touchOf(event);
  if (!touch || event.button !== 0 || !(event.target instanceof HTMLCanvasElement)) return;
  // A field that is being typed in must be stored before the part that it belongs to is let go.
  surface.value?.focus();
  drew = [drew[1], tool.value !== null];
  const gesture = tool.value ? drawing.press(touch) : arranging.press(touch);
  if (!gesture) return;
  event.stopPropagation();
  event.target.setPointerCapture(event.pointerId);
  press = { gesture, from: touch.at, dragged: false };
}

function move(event: PointerEvent): void {
  const touch = event.target instanceof HTMLCanvasElement ? touchOf(event) : null;
  if (press && touch) {
    press.dragged ||= distance(press.from, touch.at) * touch.zoom >= CLICK_SLOP;
    if (press.dragged) press.gesture.drag(touch);
    return;
  }
  hover(touch);
}

function hover(touch: TablePointer | null): void {
  pointer.value = touch;
  drawing.hover(touch);
  const { handle, part = null } = touch && !tool.value ? arranging.under(touch) : {};
  if (!isSameJson(part, hovered.value)) hovered.value = part;
  cursor.value = handle ? 'grab' : part ? 'move' : '';
}

function up(): void {
  const ended = press;
  press = null;
  ended?.gesture.end(ended.dragged);
}

function callOff(): boolean {
  const ended = press;
  press = null;
  ended?.gesture.cancel();
  return ended !== null;
}

function doubleClick(event: MouseEvent): void {
  const touch = event.target instanceof HTMLCanvasElement && !drew.includes(true) ? touchOf(event) : null;
  if (touch) arranging.doubleClick(touch);
}

function middle(): Point {
  const camera = stage.value?.board.camera;
  const { x = 0, y = 0 } = camera?.toTable(camera.middle) ?? {};
  return { x: Math.round(x), y: Math.round(y) };
}

useEditorKeys(editor, drawing, { middle, callOff });

watch(size, () => (stage.value = null));
watch([stage, pieces], () => stage.value?.board.show(pieces.value));
watchDebounced(terrain, () => stage.value?.board.replaceTerrain(setup.value.table), {
  debounce: REPLACE_TERRAIN_MS,
});
watch(sought, (at) => at && stage.value?.board.reveal(at, REVEAL_MS));
watch(tool, (now) => now && surface.value?.focus());
watch(setup, () => (hovered.value = null));

watchEffect(() => {
  const [scene, part, points] = [shown.value, tool.value ? null : chosen.value, drawing.points.value];
  const outlined = part && part.kind !== 'unit' ? outlineOf(scene, part) : [];
  stage.value?.overlay.show({
    outlines: [
      ...BOTH.map((army) => ({ outline: outlineOf(scene, { kind: 'zone', army }), look: 'faint' as const })),
      {
        outline: hovered.value && !dragging.value && !tool.value ? outlineOf(scene, hovered.value) : [],
        look: 'hovered',
      },
      { outline: outlined, look: dragging.value && part?.kind === 'feature' ? 'moving' : 'chosen' },
      ...drawing.ghosts.value.map((outline) => ({ outline, look: 'moving' as const })),
    ],
    handles: (zoom) =>
      part
        ? handlesOf(scene, part, zoom)
        : points.map((at, index): Handle => ({ kind: 'corner', index, at })),
    pins: pins.value,
  });
});
</script>

<template>
  <div class="work">
    <DrawingBar :drawing @finish="drawing.finish(middle())" />
    <div
      class="table-top"
      :style="{ cursor: tool ? 'crosshair' : cursor }"
      @pointerdown.capture="down"
      @pointermove="move"
      @pointerup="up"
      @pointercancel="callOff"
      @pointerleave="hover(null)"
      @contextmenu="callOff"
      @dblclick="doubleClick"
    >
      <TableSurface
        :key="size"
        ref="surface"
        :table="setup.table"
        :marks
        :intents
        :tip-about="pointed.map(({ at }) => at)"
        @ready="stage = { board: $event, overlay: new EditorOverlay($event) }"
        ><template #tip
          ><p v-for="{ message } in pointed" :key="message">{{ message }}</p></template
        ></TableSurface
      >
    </div>
  </div>
</template>

<style scoped>
.work {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: #1f1710;
}
.table-top {
  position: relative;
  overflow: hidden;
  user-select: none;
}
.table-top[style*='cursor'] :deep([data-renderer]) {
  cursor: inherit !important;
}
</style>
