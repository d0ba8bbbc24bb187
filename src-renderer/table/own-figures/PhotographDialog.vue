<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watchPostEffect } from 'vue';
import { present, Refused } from '@shared/core/refusal';
import type { Viewpoint } from '@shared/kit/real-table/viewpoint';
import { clamp, type Point } from '@shared/space/pose';
import AppButton from '../../ui/AppButton.vue';
import { useAttempt } from '../../ui/attempt';
import ModalDialog from '../../ui/ModalDialog.vue';
import { isTableShaped, squaredUp, type Pixels } from './squaring';
import type { TablePhotograph } from './table-photograph';

const { seat, photograph } = defineProps<{ seat: Viewpoint; photograph: TablePhotograph }>();
const emit = defineEmits<{ close: [] }>();

/** The most pixels along a side: of the photograph as it is read, of what is kept, and of the preview. */
const PIXELS = { read: 2600, kept: 1800, preview: 280 };
const NAMES = ['Far left', 'Far right', 'Near right', 'Near left'];
const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const { attempt, working, problem } = useAttempt();
const source = shallowRef<Pixels | null>(null);
const corners = ref<Point[]>([
  { x: 0.2, y: 0.15 },
  { x: 0.8, y: 0.15 },
  { x: 0.92, y: 0.88 },
  { x: 0.08, y: 0.88 },
]);
const isSound = computed(() => isTableShaped(corners.value));
const [shown, preview, picker] = [
  useTemplateRef('shown'),
  useTemplateRef('preview'),
  useTemplateRef('picker'),
];

async function read(): Promise<void> {
  const file = picker.value?.files?.[0];
  if (!file) return;
  const image = await createImageBitmap(file).catch(() => {
    throw new Refused(
      'bad-picture',
      `${file.name} cannot be read as a picture. Choose a JPEG, a PNG or a WebP.`,
    );
  });
  const scale = Math.min(1, PIXELS.read / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = present(new OffscreenCanvas(width, height).getContext('2d'), 'canvas');
  context.drawImage(image, 0, 0, width, height);
  image.close();
  source.value = context.getImageData(0, 0, width, height);
}

/** As the screen has the table, whichever edge he sits at. */
function squared(from: Pixels, most: number): Pixels {
  const { width, depth } = seat.table;
  const scale = most / Math.max(width, depth);
  const turns = seat.corner.facing / 90;
  const fromTopLeft = corners.value.map((corner, index) => corners.value[(index + 4 - turns) % 4] ?? corner);
  return squaredUp(from, fromTopLeft, Math.round(width * scale), Math.round(depth * scale));
}

function paint(canvas: HTMLCanvasElement, { width, height, data }: Pixels): HTMLCanvasElement {
  Object.assign(canvas, { width, height })
    .getContext('2d')
    ?.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

watchPostEffect(() => source.value && shown.value && paint(shown.value, source.value));
watchPostEffect(
  () =>
    source.value &&
    preview.value &&
    isSound.value &&
    paint(preview.value, squared(source.value, PIXELS.preview)),
);

function move(index: number, x: number, y: number): void {
  corners.value[index] = { x: clamp(x, 0, 1), y: clamp(y, 0, 1) };
}

function drag(index: number, event: PointerEvent): void {
  const frame = shown.value?.getBoundingClientRect();
  if (!frame || event.buttons === 0) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  move(index, (event.clientX - frame.x) / frame.width, (event.clientY - frame.y) / frame.height);
}

function nudge(index: number, { x, y }: Point, event: KeyboardEvent): void {
  const [right, down] = NUDGES[event.key] ?? [0, 0];
  const step = event.shiftKey ? 0.02 : 0.003;
  move(index, x + right * step, y + down * step);
}

async function keep(from: Pixels | null): Promise<void> {
  const canvas = from && paint(document.createElement('canvas'), squared(from, PIXELS.kept));
  const blob = canvas && (await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', 0.88)));
  await photograph.replace(blob && new Uint8Array(await blob.arrayBuffer()));
  emit('close');
}
</script>

<template>
  <ModalDialog title="A photograph of your table" :width="900" @close="emit('close')">
    <p class="soft">
      Take it from where you sit, with all four corners in it, and best before the figures go on. Then drag
      each marker to its corner of the table.
    </p>
    <input ref="picker" type="file" accept="image/*" hidden aria-label="Photograph" @change="attempt(read)" />
    <div v-if="source" class="row gap-20 pictures">
      <div class="taken">
        <canvas ref="shown" />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon :points="corners.map(({ x, y }) => `${x},${y}`).join(' ')" />
        </svg>
        <button
          v-for="(corner, index) in corners"
          :key="index"
          type="button"
          class="corner"
          :class="{ below: corner.y < 0.5 }"
          :style="{ left: `${100 * corner.x}%`, top: `${100 * corner.y}%` }"
          @pointerdown="drag(index, $event)"
          @pointermove="drag(index, $event)"
          @keydown="nudge(index, corner, $event)"
        >
          <span>{{ NAMES[index] }}</span>
        </button>
      </div>
      <canvas v-show="isSound" ref="preview" role="img" aria-label="The table, squared up" />
      <p v-if="!isSound" class="problem" role="alert">
        The markers are crossed. Put each on the corner that it names.
      </p>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template #actions>
      <AppButton v-if="photograph.hash.value" :disabled="working" @click="attempt(() => keep(null))"
        >Take the photograph away</AppButton
      >
      <AppButton :primary="!source" @click="picker?.click()">Choose a photograph</AppButton>
      <AppButton v-if="source" primary :disabled="working || !isSound" @click="attempt(() => keep(source))"
        >Lay it under the units</AppButton
      >
    </template>
  </ModalDialog>
</template>

<style scoped>
.pictures {
  justify-content: center;
  padding: 14px;
}

.taken {
  position: relative;
  flex: none;
}

.taken canvas {
  display: block;
  max-width: 520px;
  max-height: 55vh;
}

svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: none;
  stroke: var(--gold-bright);
  stroke-width: 2px;
}

polygon {
  vector-effect: non-scaling-stroke;
}

.corner {
  position: absolute;
  width: 26px;
  height: 26px;
  border: 3px solid var(--gold-bright);
  border-radius: 50%;
  translate: -50% -50%;
  box-shadow: 0 0 0 1.5px var(--wood);
  cursor: grab;
  touch-action: none;
}

.corner span {
  position: absolute;
  bottom: 26px;
  left: 50%;
  padding: 0 6px;
  border-radius: var(--radius);
  translate: -50%;
  background: var(--wood);
  color: var(--on-wood);
  font-size: 12px;
  white-space: nowrap;
  pointer-events: none;
}

.below span {
  top: 26px;
  bottom: auto;
}
</style>
