<script setup lang="ts">
import { Maximize, Swords, ZoomIn, ZoomOut } from '@lucide/vue';
import { useElementSize } from '@vueuse/core';
import { watch, computed, ref, useTemplateRef, watchEffect } from 'vue';
import type { Picture } from '@shared/scene/shapes';
import { clamp, type Point } from '@shared/space/pose';
import type { Table } from '@shared/space/terrain';
import { Battlefield, type PointerListeners, type TableMark } from '../../stage/battlefield';
import type { Camera } from '../../stage/battlefield/camera';
import { useStage } from '../../stage/use-stage';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import HoverTip from '../../ui/HoverTip.vue';
import { useLengths } from '../match/lengths';
import { groundInWords } from './ground-words';

const props = defineProps<{
  table: Table;
  /** How it is drawn, if not in the usual way. Its bounds must not change. */
  picture?: Picture;
  /** What the game says of the terrain at a point, where it has its own word on that. */
  describeGround?: (point: Point) => string | null;
  marks: readonly TableMark[];
  /** The view opens on these points, and a button brings it back to them. */
  armies?: readonly Point[];
  intents: Omit<PointerListeners, 'onView'>;
  /** The `tip` slot shows over the first of these points, or under it, and clear of them all. */
  tipAbout: readonly Point[];
}>();
const emit = defineEmits<{ ready: [board: Battlefield] }>();

const PAN = 90;
/** A tip's width in pixels, and the inches that it leaves around a point. */
const TIP = { width: 250, clearance: 1.9 };
const TOOLS = [
  { label: 'Zoom in', keys: ['+', '='], icon: ZoomIn, change: (camera: Camera) => camera.zoomBy(1.4) },
  { label: 'Zoom out', keys: ['-'], icon: ZoomOut, change: (camera: Camera) => camera.zoomBy(1 / 1.4) },
  ...(props.armies ? [{ label: 'The armies', keys: ['9'], icon: Swords, change: frameArmies }] : []),
  { label: 'The whole table', keys: ['0'], icon: Maximize, change: (camera: Camera) => camera.fit() },
];
const PANS: Record<string, [number, number]> = { w: [0, PAN], a: [PAN, 0], s: [0, -PAN], d: [-PAN, 0] };

const host = useTemplateRef('host');
const board = useStage(host, createBoard, (made) => {
  made.steer(frameArmies);
  noteView();
  emit('ready', made);
});
/** Also written on the element, for tests, which cannot see into a canvas. */
const view = ref({ x: 0, y: 0, zoom: 1, width: 0, height: 0 });
const ground = ref<string | null>(null);
/** The emblem or marker under the pointer, and where that is in pixels. */
const counter = ref<(Point & { words: string }) | null>(null);
const inUserUnit = useLengths();
const { height: tipHeight } = useElementSize(useTemplateRef('tip'), undefined, { box: 'border-box' });

const tipPlace = computed(() => {
  const [first] = props.tipAbout;
  if (!first) return null;
  const { x, y, zoom, width, height } = view.value;
  const downs = props.tipAbout.map((point) => y + point.y * zoom);
  const [top, bottom] = [
    Math.min(...downs) - TIP.clearance * zoom,
    Math.max(...downs) + TIP.clearance * zoom,
  ];
  return {
    left: `${clamp(x + first.x * zoom, TIP.width / 2, width - TIP.width / 2)}px`,
    maxWidth: `${TIP.width}px`,
    ...(top > tipHeight.value + 6
      ? { bottom: `${Math.max(6, height - top)}px` }
      : { top: `${clamp(bottom, 6, height - tipHeight.value - 6)}px` }),
  };
});

function frameArmies(camera: Camera): void {
  camera.frame(props.armies ?? []);
}

function noteView(): void {
  if (!board.value) return;
  const { camera, stage } = board.value;
  view.value = { x: camera.x, y: camera.y, zoom: camera.zoom, width: stage.width, height: stage.height };
}

function createBoard(element: HTMLElement): Promise<Battlefield> {
  return Battlefield.create(
    element,
    props.table,
    {
      // Each is looked up when it is needed, since a change of tool changes them.
      onHover(piece, at) {
        ground.value =
          at && (props.describeGround ? props.describeGround(at) : groundInWords(props.table, at));
        const words = at && board.value?.wordsUnder(at);
        counter.value = words && board.value ? { words, ...board.value.camera.toScreen(at) } : null;
        props.intents.onHover(piece, at);
      },
      onClick: (...given) => props.intents.onClick(...given),
      onDoubleClick: (piece) => props.intents.onDoubleClick(piece),
      onBox: (pieces) => props.intents.onBox(pieces),
      onTrace: (...given) => props.intents.onTrace?.(...given) ?? false,
      onGrab: (grip) => props.intents.onGrab(grip),
      onDrag: (to, over) => props.intents.onDrag(to, over),
      onDrop: (kept) => props.intents.onDrop(kept),
      onView: noteView,
    },
    undefined,
    props.picture,
  );
}

function inUnits(mark: TableMark): TableMark {
  if (mark.kind === 'label') return { ...mark, text: inUserUnit(mark.text) };
  return 'label' in mark && mark.label ? { ...mark, label: inUserUnit(mark.label) } : mark;
}

watch([board, () => props.picture], ([made, picture]) => picture && made?.replaceGround(picture));
watchEffect(() => board.value?.mark(props.marks.map(inUnits)));

useHotkeys((event) => {
  const pan = PANS[event.key.toLowerCase()];
  const change = pan
    ? (camera: Camera) => camera.pan(...pan)
    : TOOLS.find(({ keys }) => keys.includes(event.key))?.change;
  if (!change || !isPlain(event)) return false;
  board.value?.steer(change);
  return true;
});

defineExpose({ focus: () => host.value?.focus() });
</script>

<template>
  <div
    ref="host"
    class="field fills-parent"
    role="img"
    aria-label="The battlefield"
    tabindex="-1"
    :data-view="JSON.stringify(view)"
  />
  <div class="tools">
    <HoverTip v-for="tool in TOOLS" :key="tool.label" :text="`${tool.label} (${tool.keys[0]})`" side="left">
      <button type="button" class="tool" :aria-label="tool.label" @click="board?.steer(tool.change)">
        <component :is="tool.icon" :size="17" />
      </button>
    </HoverTip>
  </div>
  <p v-if="ground" class="ground small">{{ ground }}</p>
  <p
    v-if="counter && !tipPlace"
    class="tip beside counter"
    role="tooltip"
    :style="{ left: `${clamp(counter.x, 70, view.width - 70)}px`, top: `${Math.max(4, counter.y - 42)}px` }"
  >
    {{ counter.words }}
  </p>
  <div v-if="tipPlace" ref="tip" class="tip beside" :style="tipPlace"><slot name="tip" /></div>
</template>

<style scoped>
.field {
  outline: 0;
  touch-action: none;
}
.tools,
.ground {
  position: absolute;
  bottom: 8px;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--wood) 88%, transparent);
  color: var(--on-wood);
}
.tools {
  right: 8px;
  display: grid;
}
.ground {
  left: 8px;
  padding: 3px 10px;
  pointer-events: none;
}
.beside {
  position: absolute;
  z-index: 1;
  gap: 3px;
  width: max-content;
  translate: -50%;
}
.counter {
  padding: 3px 9px;
}
</style>
