<script setup lang="ts">
import { useIntersectionObserver, useResizeObserver } from '@vueuse/core';
import { useTemplateRef, watch } from 'vue';
import { drawShapes } from '@shared/scene/canvas';
import type { Picture } from '@shared/scene/shapes';
import { MATERIALS } from '../stage/photographs';
import { queueDrawing } from './drawing-queue';

/**
 * A crowded picture, such as a whole table, which as SVG would be thousands of elements. It is described and drawn
 * only once it is in view. One with a label is what the screen is about, and goes before the thumbnails.
 */
const props = defineProps<{ picture: () => Picture; label?: string; cover?: boolean }>();

const canvas = useTemplateRef('canvas');
let inView = false;
/** It is in view, and its turn in the queue has come. */
let due = false;
let drawn: { picture: () => Picture; size: string } | null = null;

function draw(): void {
  const element = canvas.value;
  const context = element?.getContext('2d');
  if (!element || !context || !due) return;
  const [width, height] = [element.clientWidth * devicePixelRatio, element.clientHeight * devicePixelRatio];
  if (drawn?.picture === props.picture && drawn.size === `${width} ${height}`) return;
  drawn = { picture: props.picture, size: `${width} ${height}` };
  [element.width, element.height] = [Math.round(width), Math.round(height)];
  const { shapes, bounds } = props.picture();
  const scale = (props.cover ? Math.max : Math.min)(width / bounds.width, height / bounds.height);
  context.translate(width / 2, height / 2);
  context.scale(scale, scale);
  context.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
  context.rect(bounds.x, bounds.y, bounds.width, bounds.height);
  context.clip();
  drawShapes(context, shapes, MATERIALS);
}

useResizeObserver(canvas, draw);
useIntersectionObserver(canvas, (entries) => {
  inView = entries.at(-1)?.isIntersecting ?? false;
  if (!inView) due = false;
  else
    queueDrawing(() => {
      // One that has been scrolled past must not hold up those that are now in view.
      due = inView;
      draw();
    }, props.label !== undefined);
});
watch(() => props.picture, draw, { flush: 'post' });
</script>

<template>
  <span class="canvas-picture" :role="label && 'img'" :aria-label="label" :aria-hidden="!label">
    <canvas ref="canvas" class="fills-parent" />
  </span>
</template>

<style scoped>
.canvas-picture {
  position: relative;
  display: block;
  flex: none;
}
canvas {
  width: 100%;
  height: 100%;
  border-radius: inherit;
}
</style>
